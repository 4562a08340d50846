@import java.util.Objects
@import org.tilejudge.course.marking.Mark
@param DeskPage page
@param StudentStatus status
@param Mark mark
!{var lang = page.language();}
!{var form = status.form(mark);}
!{var given = form.given();}
!{var items = form.rubric().items();}
<section class="manual" id="part-${mark.part().id()}">
  <form class="mark" action="${page.url(status.student(), "/mark")}" autocomplete="off">
    <input type="hidden" name="seen" value="${page.seen()}">
    <input type="hidden" name="part" value="${mark.part().id()}">
    <h2 class="row"><span class="spacer">${mark.part().titleIn(page.language())} <kbd class="switch">m</kbd></span>@template.earned(page, mark)</h2>
    @if(mark.part().rubric().countsDown())<p class="note">${lang.text("review.counts-down", mark.part().points())}</p>@endif
    @for(int index = 0; index < items.size(); index++)
      !{var item = items.get(index);}
      <label class="item ${item.takes() ? "fault" : ""}">
        <input type="checkbox" name="tick" value="${item.id()}" checked="${given.ticks().contains(item.id())}" data-tick="${MarkForm.key(index)}">
        <kbd>${MarkForm.key(index)}</kbd><span class="spacer">${item.text()}</span><b>${item.points().signed()}</b>
      </label>
    @endfor
    <label class="points">
      <kbd>p</kbd><span class="spacer">${items.isEmpty() ? lang.text("course.page.points") : lang.text("review.further-points")}</span>
      <input name="points" size="5" value="${Objects.toString(given.points(), "")}" placeholder="${items.isEmpty() ? Objects.toString(form.inSheet().points(), null) : null}">
    </label>
    <label><span><kbd>c</kbd> ${lang.text("review.comment")}</span><textarea name="comment" rows="2" maxlength="4000" data-offers>
${form.comment()}</textarea></label>
    <p class="row"><output></output>@template.markedBy(page, status, mark)</p>
  </form>
  @template.rubric(page, form)
</section>
