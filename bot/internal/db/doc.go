// Package db holds the queries of the bot's own tables. All but this file is generated from queries/.
package db
