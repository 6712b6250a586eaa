<?php
// One text for each reader, in a table of its own: WordPress would read user meta, whole, at each of their requests.

defined( 'ABSPATH' ) || exit;

function freecell_game_table() {
	return $GLOBALS['wpdb']->prefix . 'freecell_games';
}

function freecell_game_create_table() {
	$columns = 'user_id bigint unsigned NOT NULL PRIMARY KEY, digest char(32) NOT NULL, games longtext NOT NULL';
	$GLOBALS['wpdb']->query( 'CREATE TABLE IF NOT EXISTS ' . freecell_game_table() . " ($columns)" );
}

function freecell_game_drop_table() {
	$GLOBALS['wpdb']->query( 'DROP TABLE IF EXISTS ' . freecell_game_table() );
}

/** Throws if the last query failed, so that a fault in the database is never taken for a reader without games. */
function freecell_game_checked( $result ) {
	if ( $GLOBALS['wpdb']->last_error ) {
		throw new RuntimeException( $GLOBALS['wpdb']->last_error );
	}
	return $result;
}

/** An object with `digest`, and with `games` unless the digest is `$known`. Null if the reader has none. */
function freecell_game_read( $user_id, $known ) {
	global $wpdb;
	$query = 'SELECT digest, IF(digest = %s, NULL, games) AS games FROM ' . freecell_game_table() . ' WHERE user_id = %d';
	$row   = freecell_game_checked( $wpdb->get_row( $wpdb->prepare( $query, $known, $user_id ) ) );
	if ( isset( $row->games ) ) {
		$row->games = gzuncompress( base64_decode( $row->games ) );
	}
	return $row;
}

/**
 * Returns whether it wrote. `$replaced` is the digest that the old text must have, false if there must be none, or
 * null for no condition. Each is one statement, so that of two devices that write at once only one succeeds.
 */
function freecell_game_write( $user_id, $games, $replaced ) {
	global $wpdb;
	$table = freecell_game_table();
	// Compressed, to fit the smallest `max_allowed_packet` in use.
	$row = $wpdb->prepare( 'digest = %s, games = %s, user_id = %d', md5( $games ), base64_encode( gzcompress( $games ) ), $user_id );
	if ( is_string( $replaced ) ) {
		$query = "UPDATE $table SET $row" . $wpdb->prepare( ' WHERE user_id = %d AND digest = %s', $user_id, $replaced );
	} else {
		$query = ( false === $replaced ? 'INSERT IGNORE' : 'REPLACE' ) . " INTO $table SET $row";
	}
	// The database does not count a row that was written with what it had.
	return freecell_game_checked( $wpdb->query( $query ) ) || md5( $games ) === $replaced;
}

add_action( 'deleted_user', function ( $user_id ) {
	global $wpdb;
	if ( $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', $wpdb->esc_like( freecell_game_table() ) ) ) ) {
		$wpdb->delete( freecell_game_table(), array( 'user_id' => $user_id ) );
	}
} );
