@import java.util.List
@import java.util.Map
@import org.tilejudge.course.marking.LineComment
@import org.tilejudge.message.Language
@param Language lang
@param CodeListing listing
@param List<String> lines
@param Map<Integer, List<LineComment>> placed
@param List<LineComment> apart
<div class="code" data-language="${listing.isJava() ? "java" : null}">
@for(int number = 1; number <= lines.size(); number++)
<div class="line" data-line="${number}"><span class="number">${number}</span><code>${lines.get(number - 1)}</code></div>
@for(var comment : placed.getOrDefault(number, List.of()))
<div class="remark" data-line="${number}">${comment.text()}</div>
@endfor
@endfor
</div>
@template.excerpts(lang, apart)
