/**
 * The scenes, prefabs and scripts that have tabs, and which document is active. Saving them is in
 * {@code disk}.
 */
@NullMarked
package dev.sceneloft.workspace.open;

import org.jspecify.annotations.NullMarked;
