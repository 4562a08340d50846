@import java.util.Optional
@import org.tilejudge.contest.model.ContestProblem
@import org.tilejudge.contest.model.JudgingRules
@import org.tilejudge.contest.model.TrialRun
@import org.tilejudge.support.Texts
@import org.tilejudge.view.page.Markdown
@import org.tilejudge.view.page.Tones
@param Page page
@param ContestProblem problem
@param ProblemForm form
@param Optional<TrialRun> trial
!{var lang = page.language();}
!{var statement = problem.statement(page.language());}
!{var limits = problem.asJudged().limits();}
@template.frame(page = page, title = problem.label() + ". " + statement.title(),
    pace = trial.filter(run -> run.verdict() == null).isPresent() ? 500 : 5000, head = @`
<link rel="stylesheet" href="${AssetRoutes.CODEMIRROR}.css">
<script defer src="${AssetRoutes.CODEMIRROR}.js"></script>
<script type="module" src="/editor.js"></script>
`, body = @`
@if(!page.refresh())
  <h1>${problem.label()}. ${statement.title()}</h1>
  @template.alert(page, form.refusal())
  <p class="note">
    ${lang.text("contest.problem.limits", Texts.seconds(limits.time()), limits.memory())}
    @if(limits.steps() != null)${lang.text("contest.problem.step-limit", Page.steps(limits.steps()))}@endif
    ${lang.text("contest.problem.tests", problem.examples(), problem.asJudged().tests().size() - problem.examples())}
    <a href="#submit">${lang.text("contest.editor.title")}</a>
  </p>
  <article class="statement">
    $unsafe{Markdown.html(statement.markdown())}
    <h2>${lang.text("contest.judging.title")}</h2>
    <ul id="judging">@for(var rule : JudgingRules.of(problem))<li>${rule.in(lang)}</li>@endfor</ul>
  </article>
  !{var examples = ShownInput.of(problem, problem.exampleTests());}
  @for(int index = 0; index < examples.size(); index++)
    <details class="test example" open="${index == 0}">
      <summary>${lang.text("contest.problem.example", index + 1)}</summary>
      @template.example(page, examples.get(index))
    </details>
  @endfor
  @template.editor(page, problem, form)
@endif
<div id="trial" data-live aria-live="polite">
  @if(trial.isPresent())
    !{var run = trial.get();}
    @if(run.verdict() == null)
      <p class="outcome waiting">${lang.text("contest.trial.waiting")}</p>
    @elseif(run.tests().isEmpty())
      <p class="outcome bad sentence">${run.report().cause(lang)}</p>
    @else
      <p class="outcome ${Tones.of(run.verdict())}"><b id="verdict">${run.verdict().name()}</b> ${run.verdict().explanation().in(lang)} · ${lang.text("contest.trial.free")}</p>
      @template.report(page = page, report = run.report(), summary = false, known = ShownInput.of(problem, run.tests()),
          rulesNote = page.rulesNote(run.verdict(), problem.rulesCost().orElse(null)))
    @endif
  @endif
</div>
`)
