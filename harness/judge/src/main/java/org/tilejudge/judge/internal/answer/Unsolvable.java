package org.tilejudge.judge.internal.answer;

import java.util.Locale;
import java.util.regex.Pattern;

/** The ways in which programs say that a board has no path. */
public final class Unsolvable {
    private static final Pattern USUAL = Pattern.compile(
            "(?im)\\b(?:un|in|non-?)sol[uv]|\\b(?:impossible|unreachable)|\\bsolvable\\W{0,3}(?:false|no)\\b"
                    + "|(?:\\bnot|n['’]t|\\bcannot|\\bunable|\\bfailed)\\s(?:\\w+\\s){0,2}(?:solv|reach|f(?:ou|i)nd|exist|possible)"
                    + "|\\bno\\s(?:\\w+\\s)?(?:solution|path|answer|way)|(?:^|[:=]\\h*)-1\\h*$"
                    + "|[无没]有?(?:可行)?解|不可(?:解|达|到达)|(?:无法|不能)\\S{0,4}[解达到]|(?:未|没有?)找到|找不到|不存在|失败");

    private Unsolvable() {}

    /** Tells whether text has a program's own words for it, or if those are empty any of the usual ones. */
    public static boolean isSaid(String text, String ownWords) {
        return ownWords.isEmpty()
                ? USUAL.matcher(text).find()
                : text.toLowerCase(Locale.ROOT)
                        .contains(AnswerReader.plain(ownWords).toLowerCase(Locale.ROOT));
    }
}
