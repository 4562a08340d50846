@import org.tilejudge.course.marking.Mark
@import org.tilejudge.course.view.LostPoints
@import org.tilejudge.message.Language
@param Language lang
@param Mark mark
!{var given = mark.manual();}
!{var further = LostPoints.beyondRubric(mark);}
<div class="detail">
  @if(mark.points() == null)
    <p>${lang.text("course.mark.unmarked")}</p>
  @endif
  @if(!given.rubric().isEmpty())
    <table class="rubric">
      <thead><tr><th>${lang.text("course.rubric.item")}</th><th>${lang.text("course.rubric.worth")}</th><th>${lang.text("course.page.points")}</th></tr></thead>
      <tbody>
        @if(mark.part().rubric().countsDown())
          <tr><th>${lang.text("course.rubric.start")}</th><td></td><td>${mark.part().points().toString()}</td></tr>
        @endif
        @for(var line : given.rubric())
          <tr class="${line.ticked() ? "ticked" : "unticked"}${line.item().takes() ? " fault" : ""}">
            <th><span class="tick" role="img" aria-label="${line.ticked() ? lang.text("course.rubric.ticked") : lang.text("course.rubric.unticked")}">${line.ticked() ? "✓" : ""}</span>${line.item().text()}</th>
            <td>${line.item().points().signed()}</td>
            <td>${line.ticked() ? line.item().points().signed() : "0"}</td>
          </tr>
        @endfor
        @if(further.hundredths() != 0)
          <tr><th>${LostPoints.whyBeyondRubric(mark).in(lang)}</th><td></td><td>${further.signed()}</td></tr>
        @endif
      </tbody>
    </table>
  @endif
  @if(!given.comment().isBlank())
    <p class="comment">${given.comment()}</p>
  @endif
  @if(mark.override() != null)
    <p class="lines">${lang.text("course.mark.overridden", mark.override().override().reason())}</p>
  @endif
</div>
