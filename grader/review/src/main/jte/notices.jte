@param DeskPage page
@param StudentStatus status
!{var lang = page.language();}
<ul id="notices">
  @for(var notice : status.classScreen().noticesOn(status.student()))
    <li><b>${notice.kind().label().in(lang)}</b> ${page.text(notice)}</li>
  @endfor
  @for(var pair : status.classScreen().pairsOf(status.student()))
    <li><b>${lang.text("course.page.similar-code")}</b> @template.pairLinks(page, pair)</li>
  @endfor
  @for(var adjustment : status.grade().adjustments())
    <li><b>${adjustment.change().signed()}</b> ${adjustment.reason().in(lang)}</li>
  @endfor
</ul>
