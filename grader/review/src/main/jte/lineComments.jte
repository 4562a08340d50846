@import java.util.List
@import org.tilejudge.course.document.FileKind
@param DeskPage page
@param StudentStatus status
!{var lang = page.language();}
!{var comments = page.course().commentsOn(status.student());}
<section id="line-comments" hidden="${comments.isEmpty()}">
  <h2>${lang.text("review.line-comments")}</h2>
  @for(var comment : comments)
    <form class="row" action="${page.url(status.student(), "/comment")}">
      <input type="hidden" name="seen" value="${page.seen()}">
      <input type="hidden" name="file" value="${comment.file()}">
      <input type="hidden" name="line" value="${comment.line()}">
      <span class="spacer"><button type="button" class="link show-line">${page.masked(FileKind.nameOf(comment.file()), List.of(status.student()))}:${comment.line()}</button> ${comment.text()}</span>
      <button class="link" aria-label="${lang.text("review.remove")}" title="${lang.text("review.remove")}">✕</button>
    </form>
  @endfor
</section>
