/**
 * A project's folder: its settings, and the only way from a path in a file to a file on disk.
 *
 * <p>A feature adds a file type by implementing {@link dev.sceneloft.runtime.asset.AssetPlugin}.
 * The {@code AssetStore} reads each file once with its {@code AssetLoader}, and a game or a view
 * asks for it through an {@code AssetCache}. The {@code SceneStore} loads and saves scenes with the
 * side files of their bulk data.
 */
@NullMarked
package dev.sceneloft.runtime.asset;

import org.jspecify.annotations.NullMarked;
