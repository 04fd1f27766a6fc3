/** The user's preferences, and the project's settings while they are being changed. */
@NullMarked
package dev.sceneloft.workspace.settings;

import org.jspecify.annotations.NullMarked;
