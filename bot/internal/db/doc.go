// Package db holds the queries of the bot's own tables. Edit them in queries/, and run sqlc.
package db
