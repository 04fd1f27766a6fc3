/** What Sceneloft tells the user: messages, and the exception for input that cannot be used. */
@NullMarked
package dev.sceneloft.runtime.problem;

import org.jspecify.annotations.NullMarked;
