package dev.sceneloft.runtime.lua;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes Lua programs that always end, and that tell all they compute to {@code emit}. */
final class RandomProgram {
  private static final String PRELUDE =
      """
      local meta = {}
      for _, name in ipairs {"add", "sub", "mul", "div", "mod", "pow", "unm", "len", "concat", "lt", "le", "eq", "call"} do
        meta["__" .. name] = function(_, other) emit(name, other) return #name end
      end
      function meta.__index(_, key) emit("index", key) return 2.5 end
      function meta.__newindex(_, key, value) emit("newindex", key, value) end
      local object, twin = setmetatable({}, meta), setmetatable({}, meta)
      local function all(...) return ... end
      local function more(...) return 1, 2, 3, ... end
      local function blame(x) error("blamed " .. type(x), 2) end
      local up, t, kept = 3, {1, 2.5, 3, x = 4, get = function(self, by) return self.x, by end}, {}
      g = 0.25
      """;

  /** {@code $name} stands for one of that rule's forms. The first of each leads to an end. */
  private static final Map<String, List<String>> GRAMMAR =
      Map.ofEntries(
          Map.entry("variable", List.of("a", "b", "c", "a", "b", "c", "up", "g", "t.x", "t[2]")),
          Map.entry(
              "number",
              forms(
                  "$variable | $variable | $variable | $variable | 0 | 1 | 2 | 3 | (-1) | 0.5 | (-2.75) | 300"
                      + " | 2147483647 | (-2147483648) | 9007199254740993 | 1e308 | 5e-324 | (0/0) | math.huge")),
          Map.entry(
              "odd",
              forms(
                  "nil | true | false | '7' | ' 0x10 ' | 'text' | object | twin | t | all | missing")),
          Map.entry("operator", forms("+ | - | * | / | % | ^ | + | - | *")),
          Map.entry("relation", forms("< | <= | > | >= | == | ~=")),
          Map.entry("math", forms("sin | floor | ceil | abs | sqrt | rad | atan | max | log")),
          Map.entry(
              "value",
              forms(
                  """
                  $number | $number | $number | $number | $number | $number | $number | $number | $odd
                  | ($value $operator $value) | ($value $operator $value) | ($number $operator $number)
                  | ($number $operator $number) | (- $variable) | (1 / ($variable * 0)) | (1 / - $variable)
                  | math.$math($value) | (1 / math.$math(-0.25 * $variable)) | math.atan2($value, -1)
                  | ($test and $value or $value) | ($variable or $value) | ($variable and $value)
                  | #{$list} | #($value .. $value) | (all($list)) | select('#', $list) | (t:get($value))
                  | (t[$value] or 1) | (function(a, ...) $statement return $list end)($list)\
                  """)),
          Map.entry(
              "test",
              forms(
                  """
                  $variable | $value $relation $value | $number $relation $number | not $value
                  | ($test and $test) | ($test or $test) | not ($test)\
                  """)),
          Map.entry(
              "list",
              forms(
                  """
                  $value | $value, $list | $value, $value | $value, ... | ... | all($list) | more($list)
                  | $test | $value .. $value .. $value | unpack({$list}, 1, 3) | pcall(all, $list)\
                  """)),
          Map.entry("block", List.of("$statement", "$statement\n$statement", "$statement\n$block")),
          Map.entry(
              "statement",
              forms(
                  """
                  emit($list); | emit($list); | $variable = $value; | $variable = $value;
                  | a, b, c = $list; | local a, b = $list; | local c = $value; | t[$value] = $value;
                  | do local a, b, c, d, e = $list emit(a, b, c, d, e) end | do local a, b emit(a, b) end
                  | object[$value] = $value; | emit(#$variable, $variable.x); | ($odd)($list);
                  | if $test then $block end | if $test then $block else $block end
                  | for a = 1, 3 do $block end | for b = 1, -0.5, -0.75 do $block end
                  | do local n = 0 for c = $value, $value, $value do n = n + 1 if n > 3 then break end emit(c) $block end end
                  | for a, b in ipairs {$list} do $block end | for k, c in pairs {x = $value, $list} do emit(k, c) end
                  | do local n = 0 while n < 2 and ($test) do n = n + 1 $block end end
                  | do local n = 0 repeat local b = n n = n + 1 $block until n > 2 or ($test) end
                  | do local n = 0 ::again:: local c = n n = n + 1 $block if n < 2 then goto again end end
                  | kept[#kept % 4 + 1] = function() a = $number return a, b end;
                  | for _, f in ipairs(kept) do emit(f()) end | if $test then return $list end
                  | emit(pcall(function(...) $block end, $list)); | if $test then blame($value) end
                  | do local math = {$math = all} emit(math.sin($value)) end
                  | type, _ENV.select = $test and all or nil, nil emit(type($value));
                  | emit(coroutine.wrap(function(...) coroutine.yield($list) end)($list));\
                  """)));

  private static final Pattern RULE = Pattern.compile("\\$([a-z]+)");
  private static final int MAX_DEPTH = 6;
  private static final int FUNCTIONS = 6;

  private final Random random;

  private RandomProgram(long seed) {
    random = new Random(seed);
  }

  static String of(long seed) {
    String function =
        """
        do
          local function run(a, b, ...)
            local c = 1.5
            $block
            $statement
            return $list
          end
          up, g, t.x, t[2] = 3, 0.25, 4, -2.5
          emit(pcall(run, 2, -0.5, 7, 8, 9))
          emit(pcall(run, 0, 4))
          emit(pcall(run, $odd, 1e10, nil))
        end
        """;
    return PRELUDE + new RandomProgram(seed).expand(function.repeat(FUNCTIONS), 0);
  }

  private static List<String> forms(String alternatives) {
    return List.of(alternatives.split("\\s\\| "));
  }

  private String expand(String form, int depth) {
    return RULE.matcher(form)
        .replaceAll(rule -> {
          List<String> forms = GRAMMAR.get(rule.group(1));
          String chosen = forms.get(depth < MAX_DEPTH ? random.nextInt(forms.size()) : 0);
          return Matcher.quoteReplacement(expand(chosen, depth + 1));
        });
  }
}
