/** The HUD: where its elements lie, how they look, and what the pointer does to them. */
@NullMarked
package dev.sceneloft.runtime.ui;

import org.jspecify.annotations.NullMarked;
