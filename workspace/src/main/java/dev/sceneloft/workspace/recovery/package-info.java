/** The journal that gives back unsaved work after a crash. */
@NullMarked
package dev.sceneloft.workspace.recovery;

import org.jspecify.annotations.NullMarked;
