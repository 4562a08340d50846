@import java.util.List
@import java.util.Map
@import org.tilejudge.contest.model.StoredSubmission
@param Page page
@param List<StoredSubmission> receipts
@param Map<Long, String> names = null
@if(receipts.isEmpty())
  <p class="note">${page.say("There are none yet.")}</p>
@else
  <div class="scroll">
    <table class="list">
      <thead><tr>
        <th scope="col">${page.say("Submission")}</th>
        @if(names != null)<th scope="col">${page.say("Contestant")}</th>@endif
        <th scope="col">${page.say("Problem")}</th>
        <th scope="col">${page.say("Verdict")}</th>
        @if(page.byScore())<th scope="col">${page.say("Points")}</th><th scope="col">${page.say("Steps")}</th>@endif
        <th scope="col">${page.say("Arrived")}</th>
      </tr></thead>
      <tbody>
        @for(int index = receipts.size() - 1; index >= 0; index--)
          !{var receipt = receipts.get(index);}
          !{var judgement = receipt.judgement();}
          <tr>
            <th scope="row"><a href="/submissions/${receipt.number()}">#${receipt.number()} ${receipt.name()}</a></th>
            @if(names != null)<td><bdi>${names.get(receipt.owner())}</bdi></td>@endif
            <td>${receipt.problem()}</td>
            <td>
              @if(judgement != null)@template.verdict(page, judgement.verdict())@endif
              @if(receipt.waiting())<span class="note">${page.say("waiting")}</span>@endif
            </td>
            @if(page.byScore())
              <td>${judgement == null ? "" : Page.points(judgement.score())}</td>
              <td>${judgement == null ? "" : Page.steps(judgement.steps())}</td>
            @endif
            <td>${page.time(receipt.arrived())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
