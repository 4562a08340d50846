@import java.util.Map
@import org.tilejudge.contest.service.ContestContext
@import org.tilejudge.judge.Verdict
@param Page page
@param ContestContext.SubmissionDetails details
@param Map<String, String> sources
!{var lang = page.language();}
!{var submission = details.submission();}
!{var judgement = submission.judgement();}
!{var report = details.report();}
!{var title = lang.text("contest.submission.title", submission.number());}
@template.frame(page = page, title = title, pace = submission.waiting() ? 700 : 5000, body = @`
<h1>${title}</h1>
<p class="note">
  <a href="/problems/${submission.problem()}">${lang.text("contest.submission.problem", submission.problem())}</a> ·
  <bdi>${details.owner().name()}</bdi> · ${page.time(submission.arrived())}
</p>
<div id="outcome" data-live role="status">
  @if(submission.waiting())
    <p class="outcome waiting">${details.running() ? lang.text("contest.submission.running") : lang.text("contest.submission.queued")}</p>
  @endif
  @if(judgement != null)
    <p class="outcome ${Page.tone(judgement.verdict())}">
      <b id="verdict">${judgement.verdict().name()}</b> ${judgement.verdict().explanation().in(lang)}
      @if(page.byScore() && judgement.score() > 0)
        · ${lang.text("contest.submission.points", Page.points(judgement.score()))}
        @if(judgement.steps() != null)· ${lang.text("contest.submission.steps", Page.steps(judgement.steps()))}@endif
      @endif
      @if(judgement.verdict() == Verdict.JE)· ${lang.text("contest.submission.judge-error")}@endif
    </p>
  @endif
</div>
<div id="report" data-live>
  @template.excerpt(lang.text("contest.submission.message"), report.cause(lang))
  @if(!report.findings().isEmpty())
    <h2>${lang.text("contest.submission.rules")}</h2>
    <ul>@for(var finding : report.findings())<li>${finding.in(lang)}</li>@endfor</ul>
    @if(judgement != null && judgement.verdict() != Verdict.TV)
      <p class="note">${lang.text("contest.submission.rules-advisory")}</p>
    @endif
  @endif
  @if(!report.tests().isEmpty())
    <h2>${lang.text("contest.submission.tests")}</h2>
    <ol class="chips">
      @for(var test : report.tests())
        <li>@template.verdict(page, test.verdict()) <span class="note">${test.hidden() ? lang.text("contest.submission.hidden") : lang.text("contest.submission.example")}</span></li>
      @endfor
    </ol>
    !{var first = report.tests().stream().filter(test -> test.verdict() != Verdict.AC).findFirst().orElse(null);}
    @for(int index = 0; index < report.tests().size(); index++)
      !{var test = report.tests().get(index);}
      @if(test.detail() != null)
        <details class="test" id="test${index + 1}" open="${test == first}">
          <summary>${index + 1}. @template.verdict(page, test.verdict()) ${test.detail().name()} <span class="note">${test.detail().cpuMillis()} ms</span></summary>
          <p class="lines">${test.detail().message().in(lang)}</p>
          @template.excerpt(lang.text("contest.submission.input"), test.detail().input())
          @template.excerpt(lang.text("contest.submission.output"), test.detail().output())
          @template.excerpt("stderr", test.detail().stderr())
          @template.excerpt(lang.text("contest.submission.trace"), test.detail().trace())
        </details>
      @endif
    @endfor
  @endif
</div>
@if(page.organises())
  <form method="post" action="/organiser/rejudge">
    <input type="hidden" name="which" value="${submission.number()}">
    <p><button name="scope" value="submission">${lang.text("contest.organise.rejudge")}</button></p>
  </form>
@endif
@if(!sources.isEmpty())<h2>${lang.text("contest.submission.code")}</h2>@endif
@for(var source : sources.entrySet())
  <details class="test" open="${sources.size() <= 3}"><summary>${source.getKey()}</summary><pre class="source">${"\n" + source.getValue()}</pre></details>
@endfor
`)
