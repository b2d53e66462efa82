-- +goose Up
-- The random ids of people who asked to be erased. A restore carries the table into a backup of any schema, so it may be here already.
CREATE TABLE IF NOT EXISTS erasures (id BIGINT PRIMARY KEY);
