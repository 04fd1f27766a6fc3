/** The command line. Only opening the editor loads JavaFX. */
@NullMarked
package dev.sceneloft.editor.cli;

import org.jspecify.annotations.NullMarked;
