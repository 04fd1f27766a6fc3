/**
 * Network games: which nodes all players share, who drives them, and what is sent each frame.
 * {@code Server} and {@code Client} replicate nodes; {@code NetApi}, {@code SyncedValues} and
 * {@code ClientGuard} are what scripts see of that.
 *
 * <pre>{@code
 * int port = game.network().host(Address.parse("7777"), 4);
 * }</pre>
 */
@NullMarked
package dev.sceneloft.runtime.net;

import org.jspecify.annotations.NullMarked;
