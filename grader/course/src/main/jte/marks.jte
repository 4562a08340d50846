@import java.util.Objects
@import org.tilejudge.course.marking.Grade
@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param Language lang
@param Grade grade
<table id="marks">
  <thead><tr><th>${lang.text("course.page.part")}</th><th>${lang.text("course.page.verdict")}</th><th>${lang.text("course.page.points")}</th></tr></thead>
  @for(int place = 0; place < grade.marks().size(); place++)
    !{var mark = grade.marks().get(place);}
    !{var reason = StudentPage.reason(mark);}
    <tbody>
      <tr>
        <th>@if(StudentPage.hasDetail(mark))<a href="#part-${place + 1}">${mark.part().titleIn(lang)}</a>@else${mark.part().titleIn(lang)}@endif</th>
        <td>${PageParts.verdictInWords(lang, mark.verdict())}</td>
        <td><b>${Objects.toString(mark.points(), Grade.Status.PENDING.label().in(lang))}</b> / ${mark.part().points().toString()}</td>
      </tr>
      @if(!reason.isEmpty())
        <tr class="reason"><td colspan="3">${reason.in(lang)}</td></tr>
      @endif
    </tbody>
  @endfor
  @for(var adjustment : grade.adjustments())
    <tbody><tr><th colspan="2">${adjustment.reason().in(lang)}</th><td><b>${adjustment.change().signed()}</b></td></tr></tbody>
  @endfor
</table>
