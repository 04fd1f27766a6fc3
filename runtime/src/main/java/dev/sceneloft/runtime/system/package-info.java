/** Where Windows, macOS and Linux differ. What takes an {@code Os} can be tested on any of them. */
@NullMarked
package dev.sceneloft.runtime.system;

import org.jspecify.annotations.NullMarked;
