package org.tilejudge.judge.internal.answer;

import java.util.Locale;
import java.util.regex.Pattern;

/** The ways in which programs say that a board has no path. */
public final class Unsolvable {
    private static final Pattern USUAL = Pattern.compile(
            "(?im)\\b(?:un|in|non-?)sol[uv]|\\b(?:impossible|unreachable)|\\bsolvable\\W{0,3}(?:false|no)\\b"
                    + "|(?:\\bnot|n['’]t|\\bcannot|\\bunable|\\bfailed)\\s(?:\\w+\\s){0,2}"
                    + "(?:solv|reach|f(?:ou|i)nd|exist|possible)"
                    + "|\\bno\\s(?:\\w+\\s)?(?:solution|path|answer|way)|(?:^|[:=]\\h*)-1\\h*$"
                    + "|[无没]有?(?:可行)?解|不可(?:解|达|到达)|(?:无法|不能)\\S{0,4}[解达到]|(?:未|没有?)找到|找不到|不存在|失败");

    private static final Pattern DENIAL = Pattern.compile(
            "(?iu)\\b(?:not?|n[ãa]o|sem|sin|nicht|kein\\w*|pas|non|never|invalid|false|odd|empty|fail\\w*)\\b"
                    + "|n['’]t|\\bimpos|[不无没未]");
    private static final Pattern GIVING_UP =
            Pattern.compile("(?i)time|memory|limit|exceed|exception|\\bmax|too |gave up|超|内存");

    private Unsolvable() {}

    /** Tells whether a line denies something, in one of several languages, and blames no lack of room or time. */
    public static boolean isLikely(String text) {
        return text.lines()
                .anyMatch(line -> isSaid(line, "")
                        || (DENIAL.matcher(line).find()
                                && !GIVING_UP.matcher(line).find()));
    }

    /** Tells whether text has a program's own words for it, or if those are empty any of the usual ones. */
    public static boolean isSaid(String text, String ownWords) {
        return ownWords.isEmpty()
                ? USUAL.matcher(text).find()
                : text.toLowerCase(Locale.ROOT)
                        .contains(AnswerReader.plain(ownWords).toLowerCase(Locale.ROOT));
    }
}
