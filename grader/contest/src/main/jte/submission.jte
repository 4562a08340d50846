@import java.util.Map
@import org.tilejudge.contest.service.ContestContext
@import org.tilejudge.judge.Verdict
@param Page page
@param ContestContext.Dossier dossier
@param Map<String, String> sources
!{var receipt = dossier.receipt();}
!{var judgement = receipt.judgement();}
!{var report = dossier.report();}
!{var title = page.say("Submission {#0}", receipt.number());}
@template.frame(page = page, title = title, pace = receipt.waiting() ? 700 : 5000, body = @`
<h1>${title}</h1>
<p class="note">
  <a href="/problems/${receipt.problem()}">${page.say("Problem {0}", receipt.problem())}</a> ·
  <bdi>${dossier.owner().name()}</bdi> · ${page.time(receipt.arrived())}
</p>
<div id="outcome" data-live role="status">
  @if(receipt.waiting())
    <p class="outcome waiting">${dossier.running() ? page.say("The judge is on it.") : page.say("It is saved, and waits for its turn.")}</p>
  @endif
  @if(judgement != null)
    <p class="outcome ${Page.tone(judgement.verdict())}">
      <b id="verdict">${judgement.verdict().name()}</b> ${page.translate(judgement.verdict().meaning())}
      @if(page.byScore() && judgement.score() > 0)
        · ${page.say("{#0} points", Page.points(judgement.score()))}
        @if(judgement.steps() != null)· ${page.say("{#0} steps", Page.steps(judgement.steps()))}@endif
      @endif
      @if(judgement.verdict() == Verdict.JE)· ${page.say("It costs you nothing, and an organiser can have it judged again.")}@endif
    </p>
  @endif
</div>
<div id="report" data-live>
  @template.excerpt(page.say("What the judge said"), page.translate(report.message() + report.fault()))
  @if(!report.findings().isEmpty())
    <h2>${page.say("The template's rules")}</h2>
    <ul>@for(var finding : report.findings())<li>${page.translate(finding)}</li>@endfor</ul>
    @if(judgement != null && judgement.verdict() != Verdict.TV)
      <p class="note">${page.say("These rules have not changed the verdict.")}</p>
    @endif
  @endif
  @if(!report.tests().isEmpty())
    <h2>${page.say("Tests")}</h2>
    <ol class="chips">
      @for(var test : report.tests())
        <li>@template.verdict(page, test.verdict()) <span class="note">${test.hidden() ? page.say("hidden test") : page.say("example")}</span></li>
      @endfor
    </ol>
    !{var first = report.tests().stream().filter(test -> test.verdict() != Verdict.AC).findFirst().orElse(null);}
    @for(int index = 0; index < report.tests().size(); index++)
      !{var test = report.tests().get(index);}
      @if(test.detail() != null)
        <details class="test" id="test${index + 1}" open="${test == first}">
          <summary>${index + 1}. @template.verdict(page, test.verdict()) ${test.detail().name()} <span class="note">${test.detail().cpuMillis()} ms</span></summary>
          <p class="lines">${page.translate(test.detail().message())}</p>
          @template.excerpt(page.say("Input"), test.detail().input())
          @template.excerpt(page.say("Output"), test.detail().output())
          @template.excerpt("stderr", test.detail().stderr())
          @template.excerpt(page.say("Trace"), test.detail().trace())
        </details>
      @endif
    @endfor
  @endif
</div>
@if(page.organises())
  <form method="post" action="/organiser/rejudge">
    <input type="hidden" name="which" value="${receipt.number()}">
    <p><button name="scope" value="submission">${page.say("Rejudge")}</button></p>
  </form>
@endif
@if(!sources.isEmpty())<h2>${page.say("Code")}</h2>@endif
@for(var source : sources.entrySet())
  <details class="test" open="${sources.size() <= 3}"><summary>${source.getKey()}</summary><pre class="source">${"\n" + source.getValue()}</pre></details>
@endfor
`)
