package dev.sceneloft.runtime.lua.jit;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/**
 * One field of one class of the host's objects, which compiled code reaches without looking its
 * name up. Each function must do what {@code get} or {@code set} would.
 *
 * @param readNumber if not null, the field is always a number
 * @param writeNumber for when the value is a number
 */
public record Shortcut<T>(
    Class<T> owner,
    Function<T, LuaValue> read,
    BiConsumer<T, LuaValue> write,
    @Nullable ToDoubleFunction<T> readNumber,
    @Nullable ObjDoubleConsumer<T> writeNumber) {}
