@import java.util.List
@import org.tilejudge.course.marking.LineComment
@import org.tilejudge.message.Language
@param Language lang
@param List<LineComment> comments
@for(var comment : comments)
  <figure class="excerpt">
    <figcaption class="note">${lang.text("course.code.excerpt", comment.file(), comment.line())}</figcaption>
    <pre>${comment.code()}</pre>
    <div class="remark">${comment.text()}</div>
  </figure>
@endfor
