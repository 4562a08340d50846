@import org.tilejudge.lab.CourseReport
@import org.tilejudge.lab.view.AuditView
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.Screen
@import org.tilejudge.support.Texts
@param Language lang
@param CourseReport report
<section id="audits">
  <h2>${lang.text("lab.report.audits")}</h2>
  @if(report.audits().isEmpty() && report.notAudited().isEmpty())
    <p>${lang.text("lab.report.no-heuristic")}</p>
  @endif
  @for(var reason : report.notAudited())
    <p class="outcome bad left-out">${ComparisonPage.shown(reason, lang)}</p>
  @endfor
  @for(var audit : report.audits())
    !{var view = new AuditView(audit);}
    !{var name = Screen.harmless(audit.heuristic());}
    <h3>${name} ${view.extent().in(lang)}</h3>
    @for(var property : view.properties())
      <p class="outcome ${Texts.word(property.tone())}">
        <b>${property.name().in(lang)}</b>${lang.text("lab.audit.because", property.reason())} ${property.example().in(lang)}
      </p>
    @endfor
    <p>${view.mean().in(lang)}</p>
    <div class="scroll" tabindex="0" role="region" aria-label="${name}">
      <table>
        <thead>
          <tr>
            <th scope="col">${lang.text("lab.audit.astar", audit.search().boards())}</th><th scope="col">${lang.text("lab.counts.expanded")}</th>
            <th scope="col">${lang.text("lab.counts.generated")}</th><th scope="col">${lang.text("lab.figures.optimal")}</th>
          </tr>
        </thead>
        <tbody>
          @for(var search : view.searches())
            <tr>
              <th scope="row" class="solver">${Screen.harmless(search.name().in(lang))}</th><td>${Figures.whole(search.cost().meanExpanded())}</td>
              <td>${Figures.whole(search.cost().meanGenerated())}</td><td>${search.cost().optimalCount()}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endfor
</section>
