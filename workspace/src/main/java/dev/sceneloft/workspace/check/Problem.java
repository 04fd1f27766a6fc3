package dev.sceneloft.workspace.check;

import dev.sceneloft.runtime.problem.Message;
import org.jspecify.annotations.Nullable;

/** Something that is wrong. {@code missing} is the path of the file whose absence it is about. */
public record Problem(Message message, @Nullable String missing) {}
