package dev.sceneloft.editor.platform;

import static javafx.scene.input.KeyCode.*;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** The characters that JavaFX has key codes for. */
final class KeySymbols {
  /** Stands for no character, as on a dead key. */
  static final char NONE = 0;

  private static final String SIGNS = "`-=[]\\;',./!\"#$&()*+:<>@^_{}";
  private static final String SYMBOLS = SIGNS + "abcdefghijklmnopqrstuvwxyz0123456789";
  private static final List<KeyCode> CODES =
      Stream.of(
              Stream.of(
                  BACK_QUOTE,
                  MINUS,
                  EQUALS,
                  OPEN_BRACKET,
                  CLOSE_BRACKET,
                  BACK_SLASH,
                  SEMICOLON,
                  QUOTE,
                  COMMA,
                  PERIOD,
                  SLASH,
                  EXCLAMATION_MARK,
                  QUOTEDBL,
                  NUMBER_SIGN,
                  DOLLAR,
                  AMPERSAND,
                  LEFT_PARENTHESIS,
                  RIGHT_PARENTHESIS,
                  ASTERISK,
                  PLUS,
                  COLON,
                  LESS,
                  GREATER,
                  AT,
                  CIRCUMFLEX,
                  UNDERSCORE,
                  BRACELEFT,
                  BRACERIGHT),
              IntStream.rangeClosed('A', 'Z')
                  .mapToObj(letter -> KeyCode.valueOf(Character.toString(letter))),
              IntStream.range(0, 10).mapToObj(digit -> KeyCode.valueOf("DIGIT" + digit)))
          .flatMap(codes -> codes)
          .toList();

  private KeySymbols() {}

  /** {@code UNDEFINED} if there is none. Letters are in lower case. */
  static KeyCode codeOf(char symbol) {
    int index = SYMBOLS.indexOf(symbol);
    return index < 0 ? UNDEFINED : CODES.get(index);
  }

  static char symbolOf(KeyCode code) {
    int index = CODES.indexOf(code);
    return index < 0 ? NONE : SYMBOLS.charAt(index);
  }

  /** Whether a code is for punctuation. */
  static boolean isSign(KeyCode code) {
    return SIGNS.indexOf(symbolOf(code)) >= 0;
  }
}
