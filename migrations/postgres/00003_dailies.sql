-- +goose Up
CREATE TABLE dailies (
    day   TEXT PRIMARY KEY,
    rods  INTEGER NOT NULL,
    start TEXT NOT NULL,
    par   INTEGER NOT NULL
);
