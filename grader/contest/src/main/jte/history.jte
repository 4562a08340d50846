@import java.util.List
@import java.util.Map
@import org.tilejudge.contest.model.StoredSubmission
@param Page page
@param List<StoredSubmission> submissions
@param Map<Long, String> names = null
!{var lang = page.language();}
!{var schedule = page.schedule();}
@if(submissions.isEmpty())
  <p class="note">${lang.text("contest.history.none")}</p>
@else
  <div class="scroll">
    <table class="list">
      <thead><tr>
        <th scope="col">${lang.text("contest.history.submission")}</th>
        <th scope="col">${lang.text("contest.history.problem")}</th>
        <th scope="col">${lang.text("contest.history.verdict")}</th>
        @if(names != null)<th scope="col">${lang.text("contest.history.contestant")}</th>@endif
        @if(page.byScore())<th scope="col">${lang.text("contest.history.points")}</th><th scope="col">${lang.text("contest.history.steps")}</th>@endif
        <th scope="col">${lang.text("contest.history.arrived")}</th>
      </tr></thead>
      <tbody>
        @for(int index = submissions.size() - 1; index >= 0; index--)
          !{var submission = submissions.get(index);}
          !{var judgement = submission.judgement();}
          <tr>
            <th scope="row" class="wraps"><a href="/submissions/${submission.number()}">#${submission.number()} ${submission.name()}</a></th>
            <td>${submission.problem()}</td>
            <td>
              @if(judgement != null)@template.verdict(page, judgement.verdict())@endif
              @if(!schedule.counts(submission) && (names != null || !page.organises()))<span class="note">${lang.text("contest.history.outside")}</span>@endif
              @if(submission.waiting())<span class="note">${lang.text("contest.history.waiting")}</span>@endif
            </td>
            @if(names != null)<td class="wraps"><bdi>${names.get(submission.owner())}</bdi></td>@endif
            @if(page.byScore())
              <td>${judgement == null ? "" : Page.points(judgement.score())}</td>
              <td>${judgement == null ? "" : Page.steps(judgement.steps())}</td>
            @endif
            <td>${page.time(submission.arrived())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
