@import org.tilejudge.course.grading.SimilarPair
@import org.tilejudge.course.view.Links
@import org.tilejudge.message.Language
@param Language lang
@param SimilarPair pair
@param String toFolder
@param String toPair
<span class="links">
  <a href="${toPair}#longest">${lang.text("course.page.longest-match")}</a> ·
  <a href="${toFolder}${Links.student(pair.first())}">${lang.text("course.page.page-of", pair.first().id())}</a>
  @if(pair.second() != null)
    · <a href="${toFolder}${Links.student(pair.second())}">${lang.text("course.page.page-of", pair.second().id())}</a>
  @endif
</span>
