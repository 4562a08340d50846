@import java.util.List
@import java.util.Map
@import org.tilejudge.contest.service.ContestContext
@import org.tilejudge.judge.Verdict
@import org.tilejudge.view.page.Tones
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
    <p class="outcome ${Tones.of(judgement.verdict())}">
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
  !{var problem = page.contest().find(submission.problem());}
  @template.report(page = page, report = report, summary = true,
      known = problem.map(own -> ShownInput.of(own, own.exampleTests())).orElse(List.of()),
      rulesNote = page.rulesNote(submission.verdict().orElse(Verdict.TV), details.rulesCost()))
  @if(!details.running() && !report.tests().isEmpty() && problem.filter(own -> !page.byScore() && report.tests().size() < own.asJudged().tests().size()).isPresent())
    <p id="stopped" class="note">${lang.text("contest.submission.stopped")}</p>
  @endif
</div>
@if(page.organises())
  <form method="post" action="/organiser/rejudge">
    @template.sender(page)
    <input type="hidden" name="which" value="${submission.number()}">
    <p><button name="scope" value="submission">${lang.text("contest.organise.rejudge")}</button></p>
  </form>
@endif
@if(!sources.isEmpty())<h2>${lang.text("contest.submission.code")}</h2>@endif
@for(var source : sources.entrySet())
  <details class="test" open="${sources.size() <= 3}"><summary>${source.getKey()}</summary><pre class="source">${"\n" + source.getValue()}</pre></details>
@endfor
`)
