/** The journal that gives back unsaved work after a crash, and the project's git-ignored folder. */
@NullMarked
package dev.sceneloft.workspace.recovery;

import org.jspecify.annotations.NullMarked;
