/** Controls and services that the panels share. Nothing here knows of any one panel. */
@NullMarked
package dev.sceneloft.editor.toolkit;

import org.jspecify.annotations.NullMarked;
