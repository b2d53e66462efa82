-- +goose Up
-- The random ids of erased players and removed pupils.
-- A restore carries the table into a backup of any schema, so it may be here already.
CREATE TABLE IF NOT EXISTS erasures (id BIGINT PRIMARY KEY);
