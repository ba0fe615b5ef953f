"""The server: games kept in a database, played over HTTP and followed over WebSockets."""
