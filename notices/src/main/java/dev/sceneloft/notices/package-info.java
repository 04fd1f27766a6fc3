/** Writes the notices of other people's libraries. It runs in the build, and does not ship. */
@NullMarked
package dev.sceneloft.notices;

import org.jspecify.annotations.NullMarked;
