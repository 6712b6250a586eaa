<?php
// The server's side of `sync-url`, and the request by which a cached page learns who is reading it.

defined( 'ABSPATH' ) || exit;

const FREECELL_GAME_MOST_BYTES = 5000000;
const FREECELL_GAME_ROUTE      = '/freecell-game/v1/games';

/** The signed-in reader's `storage-key`. It names the site too, since several may share an origin, and so a browser's storage. */
function freecell_game_reader_key() {
	return is_user_logged_in() ? 'wp-' . substr( md5( site_url( '/', 'relative' ) ), 0, 8 ) . '-' . get_current_user_id() : null;
}

// Not by the REST API, which treats a request without a nonce as signed out, and lets other origins read its answers.
function freecell_game_send_account() {
	$key = freecell_game_has_reader_keys() ? freecell_game_reader_key() : null;
	$url = add_query_arg( '_wpnonce', wp_create_nonce( 'wp_rest' ), wp_make_link_relative( rest_url( FREECELL_GAME_ROUTE ) ) );
	wp_send_json( $key ? array( 'key' => $key, 'url' => freecell_game_is_syncing() ? $url : null ) : null );
}
add_action( 'wp_ajax_freecell_game_account', 'freecell_game_send_account' );
add_action( 'wp_ajax_nopriv_freecell_game_account', 'freecell_game_send_account' );

/** The digest in an entity tag, to which a server that compresses may have added `W/` or `-gzip`. */
function freecell_game_digest_in( $etag ) {
	return preg_match( '/[\da-f]{32}/', $etag ?? '', $digest ) ? $digest[0] : '';
}

function freecell_game_get( $request ) {
	$row = freecell_game_read( get_current_user_id(), freecell_game_digest_in( $request->get_header( 'If-None-Match' ) ) );
	if ( ! $row ) {
		return new WP_REST_Response( null, 204 );
	}
	return new WP_REST_Response( $row->games, null === $row->games ? 304 : 200, array( 'ETag' => "\"$row->digest\"" ) );
}

function freecell_game_put( $request ) {
	$games = $request->get_body();
	if ( strlen( $games ) > FREECELL_GAME_MOST_BYTES ) {
		return new WP_REST_Response( null, 413 );
	}
	if ( ! str_starts_with( $games, '{"format":' ) || ! str_ends_with( $games, '}' ) ) {
		return new WP_REST_Response( null, 400 );
	}
	$replaced = null;
	if ( $request->get_header( 'If-Match' ) ) {
		$replaced = freecell_game_digest_in( $request->get_header( 'If-Match' ) );
	} elseif ( '*' === $request->get_header( 'If-None-Match' ) ) {
		$replaced = false;
	}
	return freecell_game_write( get_current_user_id(), $games, $replaced )
		? new WP_REST_Response( null, 204, array( 'ETag' => '"' . md5( $games ) . '"' ) )
		: new WP_REST_Response( null, 412 );
}

function freecell_game_answer( $request ) {
	$key = freecell_game_reader_key();
	if ( ! $key || $request->get_header( 'Freecell-Key' ) !== $key ) {
		$response = new WP_REST_Response( null, 409 );
	} else {
		try {
			$response = 'PUT' === $request->get_method() ? freecell_game_put( $request ) : freecell_game_get( $request );
		} catch ( RuntimeException $error ) {
			// WordPress has logged the query's error.
			$response = new WP_REST_Response( null, 500 );
		}
		$response->header( 'Freecell-Key', $key );
	}
	return $response;
}

add_action( 'rest_api_init', function () {
	if ( freecell_game_is_syncing() ) {
		// The callback checks the reader itself, since the protocol wants 409 where WordPress would answer 401.
		$route = array( 'methods' => 'GET, PUT', 'callback' => 'freecell_game_answer', 'permission_callback' => '__return_true' );
		register_rest_route( dirname( substr( FREECELL_GAME_ROUTE, 1 ) ), basename( FREECELL_GAME_ROUTE ), $route );
	}
} );

add_filter( 'rest_pre_serve_request', function ( $is_served, $response, $request, $server ) {
	if ( $is_served || FREECELL_GAME_ROUTE !== $request->get_route() ) {
		return $is_served;
	}
	// For a reader who is signed in, WordPress would send a Cache-Control of its own, which allows storing.
	add_filter( 'rest_send_nocache_headers', '__return_false' );
	$server->send_header( 'Cache-Control', 'private, no-store' );
	if ( ! is_string( $response->get_data() ) ) {
		return false;
	}
	// The games go out as they came in. WordPress would encode them as a JSON string.
	echo $response->get_data();
	return true;
}, 10, 4 );
