/** A project's folder: its settings, and the only way from a path in a file to a file on disk. */
@NullMarked
package dev.sceneloft.runtime.asset;

import org.jspecify.annotations.NullMarked;
