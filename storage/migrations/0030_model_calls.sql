-- +goose Up

-- How often the chat has asked the language model on each day in the studio.
CREATE TABLE model_calls (
    day   TEXT PRIMARY KEY,
    calls BIGINT NOT NULL
);
