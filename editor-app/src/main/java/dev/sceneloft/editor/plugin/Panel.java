package dev.sceneloft.editor.plugin;

import dev.sceneloft.icons.Icon;
import javafx.scene.layout.Region;

/**
 * A panel that can be docked.
 *
 * @param title also what stored layouts know it by
 * @param beside the title of the panel whose tabs it joins, until the user moves it
 */
public record Panel(String title, Icon icon, Region content, String beside) {}
