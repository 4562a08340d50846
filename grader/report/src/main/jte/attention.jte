@import org.tilejudge.report.Figures
@import org.tilejudge.report.course.Links
@param ClassPage page
!{var leads = page.book().leads();}
<section id="attention">
  <h2>Needs your attention</h2>
  @if(page.book().notices().isEmpty() && leads.isEmpty())
    <p>Nothing.</p>
  @endif
  @for(var kind : page.attention().entrySet())
    <details open="${kind.getValue().size() <= 10}">
      <summary>${kind.getKey().label()} (${kind.getValue().size()})</summary>
      <ul>
        @for(var notice : kind.getValue())
          <li>
            @if(notice.student() != null)<a href="${Links.student(notice.student())}">${notice.student().toString()}</a>:@endif
            ${notice.message()}
          </li>
        @endfor
      </ul>
    </details>
  @endfor
  @if(!leads.isEmpty())
    <details id="similar" open="${leads.size() <= 20}">
      <summary>Similar code (${leads.size()})</summary>
      <ul>
        @for(var lead : leads)
          <li>
            <a href="${Links.pair(lead)}">${lead.first().toString()} and
              ${lead.second() == null ? "the reference solutions" : lead.second().toString()}</a>:
            ${Figures.percent(lead.share())} of the shorter is in the longer
          </li>
        @endfor
      </ul>
    </details>
  @endif
  <p class="note">Similar code and one algorithm twice are leads to read. They have changed no mark.</p>
</section>
