@import org.tilejudge.message.Language
@param Language lang
@param Plot plot
!{var legend = plot.legend(lang);}
!{var all = plot.series();}
!{var metric = plot.metric();}
!{int height = Plot.LEGEND_TOP + legend.height();}
<%-- All styling is in plain attributes, so that the element is a complete file that a word processor can draw. --%>
<svg xmlns="http://www.w3.org/2000/svg" width="${Plot.WIDTH}" height="${height}" viewBox="0 0 ${Plot.WIDTH} ${height}"
     class="picture" role="img" font-family="${LabPages.FONTS}" font-size="12">
  <title>${lang.text("lab.plot.title", metric.title())}</title>
  <rect class="ground" width="${Plot.WIDTH}" height="${height}" fill="#fff"/>
  <g fill="#1c2430" text-anchor="middle">
    <text x="12" y="22" text-anchor="start" font-size="15" font-weight="bold">${metric.title().in(lang)}</text>
    @if(all.isEmpty())
      <text x="${(Plot.LEFT + Plot.RIGHT) / 2}" y="${(Plot.TOP + Plot.BOTTOM) / 2}">${lang.text("lab.plot.empty")}</text>
    @else
      @for(double tick : plot.scale().ticks())
        <path d="M${Plot.LEFT} ${plot.y(tick)}H${Plot.RIGHT}" stroke="#1c2430" stroke-opacity="0.14"/>
        <text x="${Plot.LEFT - 6}" y="${Math.round(plot.y(tick)) + 4}" text-anchor="end">${Scale.label(tick)}</text>
      @endfor
    @endif
    @for(int tick : plot.distanceTicks())
      <path d="M${plot.x(tick)} ${Plot.BOTTOM}v4" stroke="#1c2430"/>
      <text x="${plot.x(tick)}" y="${Plot.BOTTOM + 18}">${tick}</text>
    @endfor
    <path d="M${Plot.LEFT} ${Plot.TOP}V${Plot.BOTTOM}H${Plot.RIGHT}" fill="none" stroke="#1c2430"/>
    <text x="${(Plot.LEFT + Plot.RIGHT) / 2}" y="${Plot.BOTTOM + 36}">${plot.distanceLabel().in(lang)}</text>
    <text transform="translate(15 ${(Plot.TOP + Plot.BOTTOM) / 2}) rotate(-90)">${plot.scale().logarithmic() ? lang.text("lab.plot.logarithmic", metric.unit()) : metric.unit().in(lang)}</text>
  </g>
  @if(metric == PlotMetric.LENGTH)
    <g fill="none" stroke="#1c2430" stroke-opacity="0.2" stroke-width="8">
      <path d="${plot.optimum()}"/>
      <g transform="translate(${legend.x(all.size())} ${Plot.LEGEND_TOP + legend.y(all.size())})">
        <path d="M0 0h${Legend.SAMPLE}"/>
        <text x="${Legend.SAMPLE + 5}" y="4" fill="#1c2430" stroke="none">${legend.name(all.size())}</text>
      </g>
    </g>
  @endif
  @for(int entry = 0; entry < all.size(); entry++)
    !{var series = all.get(entry);}
    !{var style = series.style();}
    !{int x = legend.x(entry);}
    !{int y = Plot.LEGEND_TOP + legend.y(entry);}
    <g class="series ${style.styleClass()}" color="${style.colour()}" stroke="${style.colour()}" stroke-width="1.4"
       fill="${style.fill()}">
      <path class="line" d="${series.line()}M${x} ${y}h${Legend.SAMPLE}" fill="none" stroke-dasharray="${style.dashes()}"/>
      <path class="sample" d="${style.marker()}" transform="translate(${x + Legend.SAMPLE / 2} ${y})"/>
      @for(var point : series.points())
        <path class="point" d="${style.marker()}" transform="translate(${point.x()} ${point.y()})" pointer-events="all">
          <title>${lang.text("lab.plot.point", series.solver(), point.distance())}: ${Scale.label(point.figure())}</title>
        </path>
        @if(plot.isSideBySide())
          <text x="${point.x()}" y="${Math.round(point.y()) - 9}" text-anchor="middle" font-size="${all.size() > 8 ? 9 : 12}"
                fill="${style.colour()}" stroke="none">${Scale.label(point.figure())}</text>
        @endif
      @endfor
    </g>
    <text class="name" x="${x + Legend.SAMPLE + 5}" y="${y + 4}" fill="#1c2430">${legend.name(entry)}</text>
  @endfor
</svg>
