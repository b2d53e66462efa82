-- +goose Up
-- Each release's scripts and styles, so that any instance can serve any other's pages.
CREATE TABLE assets (
    hash      TEXT NOT NULL,
    name      TEXT NOT NULL,
    content   TEXT NOT NULL,
    shared_at INTEGER NOT NULL,
    PRIMARY KEY (hash, name)
);
