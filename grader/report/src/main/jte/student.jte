@import java.util.Objects
@import org.tilejudge.judge.internal.io.Release
@import org.tilejudge.judge.internal.io.Texts
@param StudentPage page
!{var grade = page.feedback().grade();}
@template.frame(title = grade.student().toString(), assets = Assets.of("course"), body = @`
<header>
  <h1>${grade.student().toString()}</h1>
  <p>${page.assignment().title()}</p>
  @if(page.showsHiddenTests())
    <p class="outcome bad">This page shows hidden tests.</p>
  @endif
  <p id="total" class="outcome ${Tones.of(grade.verdict())}">
    @if(grade.points() != null)
      <b>${grade.points().toString()}</b> of ${page.assignment().points().toString()} points
    @else
      <b>The grade is not settled yet</b>
    @endif
    @if(!grade.message().isEmpty())(${grade.message()})@endif
  </p>
</header>
<div class="scroll">
  <table id="marks" class="wraps">
    <thead><tr><th>Part</th><th>Verdict</th><th>Points</th></tr></thead>
    <tbody>
      @for(var mark : grade.marks())
        <tr>
          <th>${mark.part().title()}</th>
          <td>@template.verdict(mark.verdict())</td>
          <td>${Objects.toString(mark.points(), "pending")} / ${mark.part().points().toString()}</td>
        </tr>
      @endfor
      @for(var adjustment : grade.adjustments())
        <tr><th>${adjustment.reason()}</th><td></td><td>${adjustment.change().toString()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(!page.feedback().findings().isEmpty())
  <section id="structure">
    <h2>The template's rules</h2>
    <ul>
      @for(var finding : page.feedback().findings())
        <li>${finding.toString()}</li>
      @endfor
    </ul>
  </section>
@endif
@for(var mark : grade.marks())
  @if(!mark.message().isEmpty())
    @template.mark(page, mark)
  @endif
@endfor
@if(grade.receipt() != null)
  <p id="receipt" class="note">
    Graded: ${grade.receipt().file()}, SHA-256 ${grade.receipt().submission()}, by tilejudge ${Release.version()} on JDK
    ${Runtime.version().toString()}@if(grade.receipt().isolation() != null), with isolation ${Texts.word(grade.receipt().isolation())}@endif.
  </p>
@endif
`)
