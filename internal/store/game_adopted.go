package store

// adoptGames gives some of a guest's games to a locked player, and returns how
// many. It skips ids that are not that guest's, and games that were ended. It
// saves the counts, so it comes last in its transaction.
func (t *tx) adoptGames(sessionID, playerID int64, gameIDs []string) (moved int64, err error) {
	chosen, args := anyOf(gameIDs)
	var games []struct {
		Result
		ID        string `db:"id"`
		SessionID int64  `db:"session_id"`
		Suspect   bool   `db:"suspect"`
	}
	// Without the lock one could be won between this and its move, and never rank.
	query := `
		SELECT ` + resultColumns + `, id, COALESCE(session_id, 0) AS session_id, EXISTS (
			SELECT 1 FROM games AS removed WHERE removed.player_id = ? AND removed.puzzle = games.puzzle
				AND removed.score = games.score AND removed.unranked = 'removed') AS suspect
		FROM games WHERE id` + chosen + ` AND NOT ended ORDER BY won_at` + t.locking(`NO KEY UPDATE`)
	if err := t.list(&games, query, append([]any{playerID}, args...)...); err != nil {
		return 0, err
	}
	best := bests{}
	var plain []string
	for _, g := range games {
		switch {
		case g.SessionID != sessionID || sessionID == 0:
			continue
		case g.Won() && g.Suspect || g.Ranking == FirstFinish:
			if err := t.adoptUnderRules(playerID, g.ID); err != nil {
				return 0, err
			}
		default:
			plain = append(plain, g.ID)
			best.add(g.Result)
		}
		moved++
	}
	chosen, args = anyOf(plain)
	if err := t.exec(`UPDATE games SET player_id = ?, session_id = NULL, version = version + 1 WHERE id`+chosen, append([]any{playerID}, args...)...); err != nil {
		return 0, err
	}
	return moved, t.enter(playerID, best)
}

// adoptUnderRules moves a game whose ranking depends on the player's other games, and may change theirs.
func (t *tx) adoptUnderRules(playerID int64, gameID string) error {
	var g Game
	if err := t.get(&g, `SELECT `+gameColumns+` FROM games WHERE id = ?`, gameID); err != nil {
		return err
	}
	g.Owner = Owner{PlayerID: playerID}
	if err := t.judge(&g, Player{ID: playerID}); err != nil {
		return err
	}
	if err := t.putGame(&g); err != nil {
		return err
	}
	return t.enterLeaderboards(&g)
}
