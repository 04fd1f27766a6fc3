package dev.sceneloft.editor.assets;

import dev.sceneloft.icons.Icon;
import java.util.function.Predicate;

/**
 * A kind of file that Assets can be filtered by.
 *
 * @param title in the plural, such as "Sounds"
 */
public record AssetKind(String title, Icon icon, Predicate<String> paths) {}
