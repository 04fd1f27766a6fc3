/**
 * Saves open files, and takes in what other programs change: by reloading, by merging, or by
 * leaving a conflict for the user.
 */
@NullMarked
package dev.sceneloft.workspace.disk;

import org.jspecify.annotations.NullMarked;
