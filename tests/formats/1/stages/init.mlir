module @init attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["stage"=2]>
  func.func public @main(
    %arg0: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>}
  ) -> (
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<4x12x40xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>}
  ) {
    %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9, %out10, %out11, %out12, %out13 = sdy.manual_computation(%arg0)
        in_shardings=[<@mesh, []>]
        out_shardings=[<@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>]
        manual_axes={"stage"} (%v0: tensor<i32>) {
      %v1 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2 = stablehlo.constant dense<-12343902> : tensor<i32>
      %v3 = stablehlo.constant dense<1919470221> : tensor<i32>
      %v4 = stablehlo.constant dense<0> : tensor<i32>
      %v5 = stablehlo.xor %v0, %v2 : tensor<i32>
      %v6 = stablehlo.constant dense<466688986> : tensor<i32>
      %v7 = stablehlo.xor %v5, %v6 : tensor<i32>
      %v8 = stablehlo.add %v4, %v0 : tensor<i32>
      %v9 = stablehlo.add %v4, %v2 : tensor<i32>
      %v10 = stablehlo.add %v8, %v9 : tensor<i32>
      %v11 = stablehlo.constant dense<13> : tensor<i32>
      %v12 = stablehlo.shift_left %v9, %v11 : tensor<i32>
      %v13 = stablehlo.constant dense<19> : tensor<i32>
      %v14 = stablehlo.shift_right_logical %v9, %v13 : tensor<i32>
      %v15 = stablehlo.or %v12, %v14 : tensor<i32>
      %v16 = stablehlo.xor %v10, %v15 : tensor<i32>
      %v17 = stablehlo.add %v10, %v16 : tensor<i32>
      %v18 = stablehlo.constant dense<15> : tensor<i32>
      %v19 = stablehlo.shift_left %v16, %v18 : tensor<i32>
      %v20 = stablehlo.constant dense<17> : tensor<i32>
      %v21 = stablehlo.shift_right_logical %v16, %v20 : tensor<i32>
      %v22 = stablehlo.or %v19, %v21 : tensor<i32>
      %v23 = stablehlo.xor %v17, %v22 : tensor<i32>
      %v24 = stablehlo.add %v17, %v23 : tensor<i32>
      %v25 = stablehlo.constant dense<26> : tensor<i32>
      %v26 = stablehlo.shift_left %v23, %v25 : tensor<i32>
      %v27 = stablehlo.constant dense<6> : tensor<i32>
      %v28 = stablehlo.shift_right_logical %v23, %v27 : tensor<i32>
      %v29 = stablehlo.or %v26, %v28 : tensor<i32>
      %v30 = stablehlo.xor %v24, %v29 : tensor<i32>
      %v31 = stablehlo.add %v24, %v30 : tensor<i32>
      %v32 = stablehlo.constant dense<6> : tensor<i32>
      %v33 = stablehlo.shift_left %v30, %v32 : tensor<i32>
      %v34 = stablehlo.constant dense<26> : tensor<i32>
      %v35 = stablehlo.shift_right_logical %v30, %v34 : tensor<i32>
      %v36 = stablehlo.or %v33, %v35 : tensor<i32>
      %v37 = stablehlo.xor %v31, %v36 : tensor<i32>
      %v38 = stablehlo.constant dense<1> : tensor<i32>
      %v39 = stablehlo.add %v7, %v38 : tensor<i32>
      %v40 = stablehlo.add %v31, %v2 : tensor<i32>
      %v41 = stablehlo.add %v37, %v39 : tensor<i32>
      %v42 = stablehlo.add %v40, %v41 : tensor<i32>
      %v43 = stablehlo.constant dense<17> : tensor<i32>
      %v44 = stablehlo.shift_left %v41, %v43 : tensor<i32>
      %v45 = stablehlo.constant dense<15> : tensor<i32>
      %v46 = stablehlo.shift_right_logical %v41, %v45 : tensor<i32>
      %v47 = stablehlo.or %v44, %v46 : tensor<i32>
      %v48 = stablehlo.xor %v42, %v47 : tensor<i32>
      %v49 = stablehlo.add %v42, %v48 : tensor<i32>
      %v50 = stablehlo.constant dense<29> : tensor<i32>
      %v51 = stablehlo.shift_left %v48, %v50 : tensor<i32>
      %v52 = stablehlo.constant dense<3> : tensor<i32>
      %v53 = stablehlo.shift_right_logical %v48, %v52 : tensor<i32>
      %v54 = stablehlo.or %v51, %v53 : tensor<i32>
      %v55 = stablehlo.xor %v49, %v54 : tensor<i32>
      %v56 = stablehlo.add %v49, %v55 : tensor<i32>
      %v57 = stablehlo.constant dense<16> : tensor<i32>
      %v58 = stablehlo.shift_left %v55, %v57 : tensor<i32>
      %v59 = stablehlo.constant dense<16> : tensor<i32>
      %v60 = stablehlo.shift_right_logical %v55, %v59 : tensor<i32>
      %v61 = stablehlo.or %v58, %v60 : tensor<i32>
      %v62 = stablehlo.xor %v56, %v61 : tensor<i32>
      %v63 = stablehlo.add %v56, %v62 : tensor<i32>
      %v64 = stablehlo.constant dense<24> : tensor<i32>
      %v65 = stablehlo.shift_left %v62, %v64 : tensor<i32>
      %v66 = stablehlo.constant dense<8> : tensor<i32>
      %v67 = stablehlo.shift_right_logical %v62, %v66 : tensor<i32>
      %v68 = stablehlo.or %v65, %v67 : tensor<i32>
      %v69 = stablehlo.xor %v63, %v68 : tensor<i32>
      %v70 = stablehlo.constant dense<2> : tensor<i32>
      %v71 = stablehlo.add %v0, %v70 : tensor<i32>
      %v72 = stablehlo.add %v63, %v7 : tensor<i32>
      %v73 = stablehlo.add %v69, %v71 : tensor<i32>
      %v74 = stablehlo.add %v72, %v73 : tensor<i32>
      %v75 = stablehlo.constant dense<13> : tensor<i32>
      %v76 = stablehlo.shift_left %v73, %v75 : tensor<i32>
      %v77 = stablehlo.constant dense<19> : tensor<i32>
      %v78 = stablehlo.shift_right_logical %v73, %v77 : tensor<i32>
      %v79 = stablehlo.or %v76, %v78 : tensor<i32>
      %v80 = stablehlo.xor %v74, %v79 : tensor<i32>
      %v81 = stablehlo.add %v74, %v80 : tensor<i32>
      %v82 = stablehlo.constant dense<15> : tensor<i32>
      %v83 = stablehlo.shift_left %v80, %v82 : tensor<i32>
      %v84 = stablehlo.constant dense<17> : tensor<i32>
      %v85 = stablehlo.shift_right_logical %v80, %v84 : tensor<i32>
      %v86 = stablehlo.or %v83, %v85 : tensor<i32>
      %v87 = stablehlo.xor %v81, %v86 : tensor<i32>
      %v88 = stablehlo.add %v81, %v87 : tensor<i32>
      %v89 = stablehlo.constant dense<26> : tensor<i32>
      %v90 = stablehlo.shift_left %v87, %v89 : tensor<i32>
      %v91 = stablehlo.constant dense<6> : tensor<i32>
      %v92 = stablehlo.shift_right_logical %v87, %v91 : tensor<i32>
      %v93 = stablehlo.or %v90, %v92 : tensor<i32>
      %v94 = stablehlo.xor %v88, %v93 : tensor<i32>
      %v95 = stablehlo.add %v88, %v94 : tensor<i32>
      %v96 = stablehlo.constant dense<6> : tensor<i32>
      %v97 = stablehlo.shift_left %v94, %v96 : tensor<i32>
      %v98 = stablehlo.constant dense<26> : tensor<i32>
      %v99 = stablehlo.shift_right_logical %v94, %v98 : tensor<i32>
      %v100 = stablehlo.or %v97, %v99 : tensor<i32>
      %v101 = stablehlo.xor %v95, %v100 : tensor<i32>
      %v102 = stablehlo.constant dense<3> : tensor<i32>
      %v103 = stablehlo.add %v2, %v102 : tensor<i32>
      %v104 = stablehlo.add %v95, %v0 : tensor<i32>
      %v105 = stablehlo.add %v101, %v103 : tensor<i32>
      %v106 = stablehlo.add %v104, %v105 : tensor<i32>
      %v107 = stablehlo.constant dense<17> : tensor<i32>
      %v108 = stablehlo.shift_left %v105, %v107 : tensor<i32>
      %v109 = stablehlo.constant dense<15> : tensor<i32>
      %v110 = stablehlo.shift_right_logical %v105, %v109 : tensor<i32>
      %v111 = stablehlo.or %v108, %v110 : tensor<i32>
      %v112 = stablehlo.xor %v106, %v111 : tensor<i32>
      %v113 = stablehlo.add %v106, %v112 : tensor<i32>
      %v114 = stablehlo.constant dense<29> : tensor<i32>
      %v115 = stablehlo.shift_left %v112, %v114 : tensor<i32>
      %v116 = stablehlo.constant dense<3> : tensor<i32>
      %v117 = stablehlo.shift_right_logical %v112, %v116 : tensor<i32>
      %v118 = stablehlo.or %v115, %v117 : tensor<i32>
      %v119 = stablehlo.xor %v113, %v118 : tensor<i32>
      %v120 = stablehlo.add %v113, %v119 : tensor<i32>
      %v121 = stablehlo.constant dense<16> : tensor<i32>
      %v122 = stablehlo.shift_left %v119, %v121 : tensor<i32>
      %v123 = stablehlo.constant dense<16> : tensor<i32>
      %v124 = stablehlo.shift_right_logical %v119, %v123 : tensor<i32>
      %v125 = stablehlo.or %v122, %v124 : tensor<i32>
      %v126 = stablehlo.xor %v120, %v125 : tensor<i32>
      %v127 = stablehlo.add %v120, %v126 : tensor<i32>
      %v128 = stablehlo.constant dense<24> : tensor<i32>
      %v129 = stablehlo.shift_left %v126, %v128 : tensor<i32>
      %v130 = stablehlo.constant dense<8> : tensor<i32>
      %v131 = stablehlo.shift_right_logical %v126, %v130 : tensor<i32>
      %v132 = stablehlo.or %v129, %v131 : tensor<i32>
      %v133 = stablehlo.xor %v127, %v132 : tensor<i32>
      %v134 = stablehlo.constant dense<4> : tensor<i32>
      %v135 = stablehlo.add %v7, %v134 : tensor<i32>
      %v136 = stablehlo.add %v127, %v2 : tensor<i32>
      %v137 = stablehlo.add %v133, %v135 : tensor<i32>
      %v138 = stablehlo.add %v136, %v137 : tensor<i32>
      %v139 = stablehlo.constant dense<13> : tensor<i32>
      %v140 = stablehlo.shift_left %v137, %v139 : tensor<i32>
      %v141 = stablehlo.constant dense<19> : tensor<i32>
      %v142 = stablehlo.shift_right_logical %v137, %v141 : tensor<i32>
      %v143 = stablehlo.or %v140, %v142 : tensor<i32>
      %v144 = stablehlo.xor %v138, %v143 : tensor<i32>
      %v145 = stablehlo.add %v138, %v144 : tensor<i32>
      %v146 = stablehlo.constant dense<15> : tensor<i32>
      %v147 = stablehlo.shift_left %v144, %v146 : tensor<i32>
      %v148 = stablehlo.constant dense<17> : tensor<i32>
      %v149 = stablehlo.shift_right_logical %v144, %v148 : tensor<i32>
      %v150 = stablehlo.or %v147, %v149 : tensor<i32>
      %v151 = stablehlo.xor %v145, %v150 : tensor<i32>
      %v152 = stablehlo.add %v145, %v151 : tensor<i32>
      %v153 = stablehlo.constant dense<26> : tensor<i32>
      %v154 = stablehlo.shift_left %v151, %v153 : tensor<i32>
      %v155 = stablehlo.constant dense<6> : tensor<i32>
      %v156 = stablehlo.shift_right_logical %v151, %v155 : tensor<i32>
      %v157 = stablehlo.or %v154, %v156 : tensor<i32>
      %v158 = stablehlo.xor %v152, %v157 : tensor<i32>
      %v159 = stablehlo.add %v152, %v158 : tensor<i32>
      %v160 = stablehlo.constant dense<6> : tensor<i32>
      %v161 = stablehlo.shift_left %v158, %v160 : tensor<i32>
      %v162 = stablehlo.constant dense<26> : tensor<i32>
      %v163 = stablehlo.shift_right_logical %v158, %v162 : tensor<i32>
      %v164 = stablehlo.or %v161, %v163 : tensor<i32>
      %v165 = stablehlo.xor %v159, %v164 : tensor<i32>
      %v166 = stablehlo.constant dense<5> : tensor<i32>
      %v167 = stablehlo.add %v0, %v166 : tensor<i32>
      %v168 = stablehlo.add %v159, %v7 : tensor<i32>
      %v169 = stablehlo.add %v165, %v167 : tensor<i32>
      %v170 = stablehlo.xor %v168, %v169 : tensor<i32>
      %v171 = stablehlo.add %v0, %v3 : tensor<i32>
      %v172 = stablehlo.constant dense<2.00000000e0> : tensor<f32>
      %v173 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
      %v174 = stablehlo.constant dense<1.41421354e0> : tensor<f32>
      %v175 = stablehlo.constant dense<246021967> : tensor<i32>
      %v176 = stablehlo.constant dense<1225527357> : tensor<i32>
      %v177 = stablehlo.xor %v0, %v175 : tensor<i32>
      %v178 = stablehlo.constant dense<466688986> : tensor<i32>
      %v179 = stablehlo.xor %v177, %v178 : tensor<i32>
      %v180 = stablehlo.add %v4, %v0 : tensor<i32>
      %v181 = stablehlo.add %v4, %v175 : tensor<i32>
      %v182 = stablehlo.add %v180, %v181 : tensor<i32>
      %v183 = stablehlo.constant dense<13> : tensor<i32>
      %v184 = stablehlo.shift_left %v181, %v183 : tensor<i32>
      %v185 = stablehlo.constant dense<19> : tensor<i32>
      %v186 = stablehlo.shift_right_logical %v181, %v185 : tensor<i32>
      %v187 = stablehlo.or %v184, %v186 : tensor<i32>
      %v188 = stablehlo.xor %v182, %v187 : tensor<i32>
      %v189 = stablehlo.add %v182, %v188 : tensor<i32>
      %v190 = stablehlo.constant dense<15> : tensor<i32>
      %v191 = stablehlo.shift_left %v188, %v190 : tensor<i32>
      %v192 = stablehlo.constant dense<17> : tensor<i32>
      %v193 = stablehlo.shift_right_logical %v188, %v192 : tensor<i32>
      %v194 = stablehlo.or %v191, %v193 : tensor<i32>
      %v195 = stablehlo.xor %v189, %v194 : tensor<i32>
      %v196 = stablehlo.add %v189, %v195 : tensor<i32>
      %v197 = stablehlo.constant dense<26> : tensor<i32>
      %v198 = stablehlo.shift_left %v195, %v197 : tensor<i32>
      %v199 = stablehlo.constant dense<6> : tensor<i32>
      %v200 = stablehlo.shift_right_logical %v195, %v199 : tensor<i32>
      %v201 = stablehlo.or %v198, %v200 : tensor<i32>
      %v202 = stablehlo.xor %v196, %v201 : tensor<i32>
      %v203 = stablehlo.add %v196, %v202 : tensor<i32>
      %v204 = stablehlo.constant dense<6> : tensor<i32>
      %v205 = stablehlo.shift_left %v202, %v204 : tensor<i32>
      %v206 = stablehlo.constant dense<26> : tensor<i32>
      %v207 = stablehlo.shift_right_logical %v202, %v206 : tensor<i32>
      %v208 = stablehlo.or %v205, %v207 : tensor<i32>
      %v209 = stablehlo.xor %v203, %v208 : tensor<i32>
      %v210 = stablehlo.constant dense<1> : tensor<i32>
      %v211 = stablehlo.add %v179, %v210 : tensor<i32>
      %v212 = stablehlo.add %v203, %v175 : tensor<i32>
      %v213 = stablehlo.add %v209, %v211 : tensor<i32>
      %v214 = stablehlo.add %v212, %v213 : tensor<i32>
      %v215 = stablehlo.constant dense<17> : tensor<i32>
      %v216 = stablehlo.shift_left %v213, %v215 : tensor<i32>
      %v217 = stablehlo.constant dense<15> : tensor<i32>
      %v218 = stablehlo.shift_right_logical %v213, %v217 : tensor<i32>
      %v219 = stablehlo.or %v216, %v218 : tensor<i32>
      %v220 = stablehlo.xor %v214, %v219 : tensor<i32>
      %v221 = stablehlo.add %v214, %v220 : tensor<i32>
      %v222 = stablehlo.constant dense<29> : tensor<i32>
      %v223 = stablehlo.shift_left %v220, %v222 : tensor<i32>
      %v224 = stablehlo.constant dense<3> : tensor<i32>
      %v225 = stablehlo.shift_right_logical %v220, %v224 : tensor<i32>
      %v226 = stablehlo.or %v223, %v225 : tensor<i32>
      %v227 = stablehlo.xor %v221, %v226 : tensor<i32>
      %v228 = stablehlo.add %v221, %v227 : tensor<i32>
      %v229 = stablehlo.constant dense<16> : tensor<i32>
      %v230 = stablehlo.shift_left %v227, %v229 : tensor<i32>
      %v231 = stablehlo.constant dense<16> : tensor<i32>
      %v232 = stablehlo.shift_right_logical %v227, %v231 : tensor<i32>
      %v233 = stablehlo.or %v230, %v232 : tensor<i32>
      %v234 = stablehlo.xor %v228, %v233 : tensor<i32>
      %v235 = stablehlo.add %v228, %v234 : tensor<i32>
      %v236 = stablehlo.constant dense<24> : tensor<i32>
      %v237 = stablehlo.shift_left %v234, %v236 : tensor<i32>
      %v238 = stablehlo.constant dense<8> : tensor<i32>
      %v239 = stablehlo.shift_right_logical %v234, %v238 : tensor<i32>
      %v240 = stablehlo.or %v237, %v239 : tensor<i32>
      %v241 = stablehlo.xor %v235, %v240 : tensor<i32>
      %v242 = stablehlo.constant dense<2> : tensor<i32>
      %v243 = stablehlo.add %v0, %v242 : tensor<i32>
      %v244 = stablehlo.add %v235, %v179 : tensor<i32>
      %v245 = stablehlo.add %v241, %v243 : tensor<i32>
      %v246 = stablehlo.add %v244, %v245 : tensor<i32>
      %v247 = stablehlo.constant dense<13> : tensor<i32>
      %v248 = stablehlo.shift_left %v245, %v247 : tensor<i32>
      %v249 = stablehlo.constant dense<19> : tensor<i32>
      %v250 = stablehlo.shift_right_logical %v245, %v249 : tensor<i32>
      %v251 = stablehlo.or %v248, %v250 : tensor<i32>
      %v252 = stablehlo.xor %v246, %v251 : tensor<i32>
      %v253 = stablehlo.add %v246, %v252 : tensor<i32>
      %v254 = stablehlo.constant dense<15> : tensor<i32>
      %v255 = stablehlo.shift_left %v252, %v254 : tensor<i32>
      %v256 = stablehlo.constant dense<17> : tensor<i32>
      %v257 = stablehlo.shift_right_logical %v252, %v256 : tensor<i32>
      %v258 = stablehlo.or %v255, %v257 : tensor<i32>
      %v259 = stablehlo.xor %v253, %v258 : tensor<i32>
      %v260 = stablehlo.add %v253, %v259 : tensor<i32>
      %v261 = stablehlo.constant dense<26> : tensor<i32>
      %v262 = stablehlo.shift_left %v259, %v261 : tensor<i32>
      %v263 = stablehlo.constant dense<6> : tensor<i32>
      %v264 = stablehlo.shift_right_logical %v259, %v263 : tensor<i32>
      %v265 = stablehlo.or %v262, %v264 : tensor<i32>
      %v266 = stablehlo.xor %v260, %v265 : tensor<i32>
      %v267 = stablehlo.add %v260, %v266 : tensor<i32>
      %v268 = stablehlo.constant dense<6> : tensor<i32>
      %v269 = stablehlo.shift_left %v266, %v268 : tensor<i32>
      %v270 = stablehlo.constant dense<26> : tensor<i32>
      %v271 = stablehlo.shift_right_logical %v266, %v270 : tensor<i32>
      %v272 = stablehlo.or %v269, %v271 : tensor<i32>
      %v273 = stablehlo.xor %v267, %v272 : tensor<i32>
      %v274 = stablehlo.constant dense<3> : tensor<i32>
      %v275 = stablehlo.add %v175, %v274 : tensor<i32>
      %v276 = stablehlo.add %v267, %v0 : tensor<i32>
      %v277 = stablehlo.add %v273, %v275 : tensor<i32>
      %v278 = stablehlo.add %v276, %v277 : tensor<i32>
      %v279 = stablehlo.constant dense<17> : tensor<i32>
      %v280 = stablehlo.shift_left %v277, %v279 : tensor<i32>
      %v281 = stablehlo.constant dense<15> : tensor<i32>
      %v282 = stablehlo.shift_right_logical %v277, %v281 : tensor<i32>
      %v283 = stablehlo.or %v280, %v282 : tensor<i32>
      %v284 = stablehlo.xor %v278, %v283 : tensor<i32>
      %v285 = stablehlo.add %v278, %v284 : tensor<i32>
      %v286 = stablehlo.constant dense<29> : tensor<i32>
      %v287 = stablehlo.shift_left %v284, %v286 : tensor<i32>
      %v288 = stablehlo.constant dense<3> : tensor<i32>
      %v289 = stablehlo.shift_right_logical %v284, %v288 : tensor<i32>
      %v290 = stablehlo.or %v287, %v289 : tensor<i32>
      %v291 = stablehlo.xor %v285, %v290 : tensor<i32>
      %v292 = stablehlo.add %v285, %v291 : tensor<i32>
      %v293 = stablehlo.constant dense<16> : tensor<i32>
      %v294 = stablehlo.shift_left %v291, %v293 : tensor<i32>
      %v295 = stablehlo.constant dense<16> : tensor<i32>
      %v296 = stablehlo.shift_right_logical %v291, %v295 : tensor<i32>
      %v297 = stablehlo.or %v294, %v296 : tensor<i32>
      %v298 = stablehlo.xor %v292, %v297 : tensor<i32>
      %v299 = stablehlo.add %v292, %v298 : tensor<i32>
      %v300 = stablehlo.constant dense<24> : tensor<i32>
      %v301 = stablehlo.shift_left %v298, %v300 : tensor<i32>
      %v302 = stablehlo.constant dense<8> : tensor<i32>
      %v303 = stablehlo.shift_right_logical %v298, %v302 : tensor<i32>
      %v304 = stablehlo.or %v301, %v303 : tensor<i32>
      %v305 = stablehlo.xor %v299, %v304 : tensor<i32>
      %v306 = stablehlo.constant dense<4> : tensor<i32>
      %v307 = stablehlo.add %v179, %v306 : tensor<i32>
      %v308 = stablehlo.add %v299, %v175 : tensor<i32>
      %v309 = stablehlo.add %v305, %v307 : tensor<i32>
      %v310 = stablehlo.add %v308, %v309 : tensor<i32>
      %v311 = stablehlo.constant dense<13> : tensor<i32>
      %v312 = stablehlo.shift_left %v309, %v311 : tensor<i32>
      %v313 = stablehlo.constant dense<19> : tensor<i32>
      %v314 = stablehlo.shift_right_logical %v309, %v313 : tensor<i32>
      %v315 = stablehlo.or %v312, %v314 : tensor<i32>
      %v316 = stablehlo.xor %v310, %v315 : tensor<i32>
      %v317 = stablehlo.add %v310, %v316 : tensor<i32>
      %v318 = stablehlo.constant dense<15> : tensor<i32>
      %v319 = stablehlo.shift_left %v316, %v318 : tensor<i32>
      %v320 = stablehlo.constant dense<17> : tensor<i32>
      %v321 = stablehlo.shift_right_logical %v316, %v320 : tensor<i32>
      %v322 = stablehlo.or %v319, %v321 : tensor<i32>
      %v323 = stablehlo.xor %v317, %v322 : tensor<i32>
      %v324 = stablehlo.add %v317, %v323 : tensor<i32>
      %v325 = stablehlo.constant dense<26> : tensor<i32>
      %v326 = stablehlo.shift_left %v323, %v325 : tensor<i32>
      %v327 = stablehlo.constant dense<6> : tensor<i32>
      %v328 = stablehlo.shift_right_logical %v323, %v327 : tensor<i32>
      %v329 = stablehlo.or %v326, %v328 : tensor<i32>
      %v330 = stablehlo.xor %v324, %v329 : tensor<i32>
      %v331 = stablehlo.add %v324, %v330 : tensor<i32>
      %v332 = stablehlo.constant dense<6> : tensor<i32>
      %v333 = stablehlo.shift_left %v330, %v332 : tensor<i32>
      %v334 = stablehlo.constant dense<26> : tensor<i32>
      %v335 = stablehlo.shift_right_logical %v330, %v334 : tensor<i32>
      %v336 = stablehlo.or %v333, %v335 : tensor<i32>
      %v337 = stablehlo.xor %v331, %v336 : tensor<i32>
      %v338 = stablehlo.constant dense<5> : tensor<i32>
      %v339 = stablehlo.add %v0, %v338 : tensor<i32>
      %v340 = stablehlo.add %v331, %v179 : tensor<i32>
      %v341 = stablehlo.add %v337, %v339 : tensor<i32>
      %v342 = stablehlo.xor %v340, %v341 : tensor<i32>
      %v343 = stablehlo.add %v0, %v176 : tensor<i32>
      %v344 = stablehlo.constant dense<4.08248305e-1> : tensor<f32>
      %v345 = stablehlo.constant dense<-1608809195> : tensor<i32>
      %v346 = stablehlo.constant dense<-526706226> : tensor<i32>
      %v347 = stablehlo.add %v0, %v346 : tensor<i32>
      %v348 = stablehlo.constant dense<-1940113141> : tensor<i32>
      %v349 = stablehlo.constant dense<-1420606511> : tensor<i32>
      %v350 = stablehlo.add %v0, %v349 : tensor<i32>
      %v351 = stablehlo.constant dense<1083469700> : tensor<i32>
      %v352 = stablehlo.constant dense<-1012756678> : tensor<i32>
      %v353 = stablehlo.add %v0, %v352 : tensor<i32>
      %v354 = stablehlo.constant dense<7.07106814e-2> : tensor<f32>
      %v355 = stablehlo.constant dense<[0, 1, 2, 2]> : tensor<4xi32>
      %v356 = stablehlo.partition_id : tensor<ui32>
      %v357 = stablehlo.convert %v356 : (tensor<ui32>) -> tensor<i32>
      %v358 = stablehlo.constant dense<1> : tensor<i32>
      %v359 = stablehlo.divide %v357, %v358 : tensor<i32>
      %v360 = stablehlo.constant dense<2> : tensor<i32>
      %v361 = stablehlo.remainder %v359, %v360 : tensor<i32>
      %v362 = stablehlo.constant dense<2> : tensor<i32>
      %v363 = stablehlo.multiply %v361, %v362 : tensor<i32>
      %v364 = stablehlo.constant dense<0> : tensor<i32>
      %v365 = stablehlo.dynamic_slice %v355, %v363, sizes = [2] : (tensor<4xi32>, tensor<i32>) -> tensor<2xi32>
      %v366 = stablehlo.constant dense<2> : tensor<i32>
      %v367 = stablehlo.xor %v0, %v345 : tensor<i32>
      %v368 = stablehlo.constant dense<466688986> : tensor<i32>
      %v369 = stablehlo.xor %v367, %v368 : tensor<i32>
      %v370 = stablehlo.add %v4, %v0 : tensor<i32>
      %v371 = stablehlo.broadcast_in_dim %v345, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v372 = stablehlo.add %v365, %v371 : tensor<2xi32>
      %v373 = stablehlo.broadcast_in_dim %v370, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v374 = stablehlo.add %v373, %v372 : tensor<2xi32>
      %v375 = stablehlo.constant dense<13> : tensor<i32>
      %v376 = stablehlo.broadcast_in_dim %v375, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v377 = stablehlo.shift_left %v372, %v376 : tensor<2xi32>
      %v378 = stablehlo.constant dense<19> : tensor<i32>
      %v379 = stablehlo.broadcast_in_dim %v378, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v380 = stablehlo.shift_right_logical %v372, %v379 : tensor<2xi32>
      %v381 = stablehlo.or %v377, %v380 : tensor<2xi32>
      %v382 = stablehlo.xor %v374, %v381 : tensor<2xi32>
      %v383 = stablehlo.add %v374, %v382 : tensor<2xi32>
      %v384 = stablehlo.constant dense<15> : tensor<i32>
      %v385 = stablehlo.broadcast_in_dim %v384, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v386 = stablehlo.shift_left %v382, %v385 : tensor<2xi32>
      %v387 = stablehlo.constant dense<17> : tensor<i32>
      %v388 = stablehlo.broadcast_in_dim %v387, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v389 = stablehlo.shift_right_logical %v382, %v388 : tensor<2xi32>
      %v390 = stablehlo.or %v386, %v389 : tensor<2xi32>
      %v391 = stablehlo.xor %v383, %v390 : tensor<2xi32>
      %v392 = stablehlo.add %v383, %v391 : tensor<2xi32>
      %v393 = stablehlo.constant dense<26> : tensor<i32>
      %v394 = stablehlo.broadcast_in_dim %v393, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v395 = stablehlo.shift_left %v391, %v394 : tensor<2xi32>
      %v396 = stablehlo.constant dense<6> : tensor<i32>
      %v397 = stablehlo.broadcast_in_dim %v396, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v398 = stablehlo.shift_right_logical %v391, %v397 : tensor<2xi32>
      %v399 = stablehlo.or %v395, %v398 : tensor<2xi32>
      %v400 = stablehlo.xor %v392, %v399 : tensor<2xi32>
      %v401 = stablehlo.add %v392, %v400 : tensor<2xi32>
      %v402 = stablehlo.constant dense<6> : tensor<i32>
      %v403 = stablehlo.broadcast_in_dim %v402, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v404 = stablehlo.shift_left %v400, %v403 : tensor<2xi32>
      %v405 = stablehlo.constant dense<26> : tensor<i32>
      %v406 = stablehlo.broadcast_in_dim %v405, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v407 = stablehlo.shift_right_logical %v400, %v406 : tensor<2xi32>
      %v408 = stablehlo.or %v404, %v407 : tensor<2xi32>
      %v409 = stablehlo.xor %v401, %v408 : tensor<2xi32>
      %v410 = stablehlo.constant dense<1> : tensor<i32>
      %v411 = stablehlo.add %v369, %v410 : tensor<i32>
      %v412 = stablehlo.broadcast_in_dim %v345, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v413 = stablehlo.add %v401, %v412 : tensor<2xi32>
      %v414 = stablehlo.broadcast_in_dim %v411, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v415 = stablehlo.add %v409, %v414 : tensor<2xi32>
      %v416 = stablehlo.add %v413, %v415 : tensor<2xi32>
      %v417 = stablehlo.constant dense<17> : tensor<i32>
      %v418 = stablehlo.broadcast_in_dim %v417, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v419 = stablehlo.shift_left %v415, %v418 : tensor<2xi32>
      %v420 = stablehlo.constant dense<15> : tensor<i32>
      %v421 = stablehlo.broadcast_in_dim %v420, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v422 = stablehlo.shift_right_logical %v415, %v421 : tensor<2xi32>
      %v423 = stablehlo.or %v419, %v422 : tensor<2xi32>
      %v424 = stablehlo.xor %v416, %v423 : tensor<2xi32>
      %v425 = stablehlo.add %v416, %v424 : tensor<2xi32>
      %v426 = stablehlo.constant dense<29> : tensor<i32>
      %v427 = stablehlo.broadcast_in_dim %v426, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v428 = stablehlo.shift_left %v424, %v427 : tensor<2xi32>
      %v429 = stablehlo.constant dense<3> : tensor<i32>
      %v430 = stablehlo.broadcast_in_dim %v429, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v431 = stablehlo.shift_right_logical %v424, %v430 : tensor<2xi32>
      %v432 = stablehlo.or %v428, %v431 : tensor<2xi32>
      %v433 = stablehlo.xor %v425, %v432 : tensor<2xi32>
      %v434 = stablehlo.add %v425, %v433 : tensor<2xi32>
      %v435 = stablehlo.constant dense<16> : tensor<i32>
      %v436 = stablehlo.broadcast_in_dim %v435, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v437 = stablehlo.shift_left %v433, %v436 : tensor<2xi32>
      %v438 = stablehlo.constant dense<16> : tensor<i32>
      %v439 = stablehlo.broadcast_in_dim %v438, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v440 = stablehlo.shift_right_logical %v433, %v439 : tensor<2xi32>
      %v441 = stablehlo.or %v437, %v440 : tensor<2xi32>
      %v442 = stablehlo.xor %v434, %v441 : tensor<2xi32>
      %v443 = stablehlo.add %v434, %v442 : tensor<2xi32>
      %v444 = stablehlo.constant dense<24> : tensor<i32>
      %v445 = stablehlo.broadcast_in_dim %v444, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v446 = stablehlo.shift_left %v442, %v445 : tensor<2xi32>
      %v447 = stablehlo.constant dense<8> : tensor<i32>
      %v448 = stablehlo.broadcast_in_dim %v447, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v449 = stablehlo.shift_right_logical %v442, %v448 : tensor<2xi32>
      %v450 = stablehlo.or %v446, %v449 : tensor<2xi32>
      %v451 = stablehlo.xor %v443, %v450 : tensor<2xi32>
      %v452 = stablehlo.constant dense<2> : tensor<i32>
      %v453 = stablehlo.add %v0, %v452 : tensor<i32>
      %v454 = stablehlo.broadcast_in_dim %v369, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v455 = stablehlo.add %v443, %v454 : tensor<2xi32>
      %v456 = stablehlo.broadcast_in_dim %v453, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v457 = stablehlo.add %v451, %v456 : tensor<2xi32>
      %v458 = stablehlo.add %v455, %v457 : tensor<2xi32>
      %v459 = stablehlo.constant dense<13> : tensor<i32>
      %v460 = stablehlo.broadcast_in_dim %v459, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v461 = stablehlo.shift_left %v457, %v460 : tensor<2xi32>
      %v462 = stablehlo.constant dense<19> : tensor<i32>
      %v463 = stablehlo.broadcast_in_dim %v462, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v464 = stablehlo.shift_right_logical %v457, %v463 : tensor<2xi32>
      %v465 = stablehlo.or %v461, %v464 : tensor<2xi32>
      %v466 = stablehlo.xor %v458, %v465 : tensor<2xi32>
      %v467 = stablehlo.add %v458, %v466 : tensor<2xi32>
      %v468 = stablehlo.constant dense<15> : tensor<i32>
      %v469 = stablehlo.broadcast_in_dim %v468, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v470 = stablehlo.shift_left %v466, %v469 : tensor<2xi32>
      %v471 = stablehlo.constant dense<17> : tensor<i32>
      %v472 = stablehlo.broadcast_in_dim %v471, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v473 = stablehlo.shift_right_logical %v466, %v472 : tensor<2xi32>
      %v474 = stablehlo.or %v470, %v473 : tensor<2xi32>
      %v475 = stablehlo.xor %v467, %v474 : tensor<2xi32>
      %v476 = stablehlo.add %v467, %v475 : tensor<2xi32>
      %v477 = stablehlo.constant dense<26> : tensor<i32>
      %v478 = stablehlo.broadcast_in_dim %v477, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v479 = stablehlo.shift_left %v475, %v478 : tensor<2xi32>
      %v480 = stablehlo.constant dense<6> : tensor<i32>
      %v481 = stablehlo.broadcast_in_dim %v480, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v482 = stablehlo.shift_right_logical %v475, %v481 : tensor<2xi32>
      %v483 = stablehlo.or %v479, %v482 : tensor<2xi32>
      %v484 = stablehlo.xor %v476, %v483 : tensor<2xi32>
      %v485 = stablehlo.add %v476, %v484 : tensor<2xi32>
      %v486 = stablehlo.constant dense<6> : tensor<i32>
      %v487 = stablehlo.broadcast_in_dim %v486, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v488 = stablehlo.shift_left %v484, %v487 : tensor<2xi32>
      %v489 = stablehlo.constant dense<26> : tensor<i32>
      %v490 = stablehlo.broadcast_in_dim %v489, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v491 = stablehlo.shift_right_logical %v484, %v490 : tensor<2xi32>
      %v492 = stablehlo.or %v488, %v491 : tensor<2xi32>
      %v493 = stablehlo.xor %v485, %v492 : tensor<2xi32>
      %v494 = stablehlo.constant dense<3> : tensor<i32>
      %v495 = stablehlo.add %v345, %v494 : tensor<i32>
      %v496 = stablehlo.broadcast_in_dim %v0, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v497 = stablehlo.add %v485, %v496 : tensor<2xi32>
      %v498 = stablehlo.broadcast_in_dim %v495, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v499 = stablehlo.add %v493, %v498 : tensor<2xi32>
      %v500 = stablehlo.add %v497, %v499 : tensor<2xi32>
      %v501 = stablehlo.constant dense<17> : tensor<i32>
      %v502 = stablehlo.broadcast_in_dim %v501, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v503 = stablehlo.shift_left %v499, %v502 : tensor<2xi32>
      %v504 = stablehlo.constant dense<15> : tensor<i32>
      %v505 = stablehlo.broadcast_in_dim %v504, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v506 = stablehlo.shift_right_logical %v499, %v505 : tensor<2xi32>
      %v507 = stablehlo.or %v503, %v506 : tensor<2xi32>
      %v508 = stablehlo.xor %v500, %v507 : tensor<2xi32>
      %v509 = stablehlo.add %v500, %v508 : tensor<2xi32>
      %v510 = stablehlo.constant dense<29> : tensor<i32>
      %v511 = stablehlo.broadcast_in_dim %v510, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v512 = stablehlo.shift_left %v508, %v511 : tensor<2xi32>
      %v513 = stablehlo.constant dense<3> : tensor<i32>
      %v514 = stablehlo.broadcast_in_dim %v513, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v515 = stablehlo.shift_right_logical %v508, %v514 : tensor<2xi32>
      %v516 = stablehlo.or %v512, %v515 : tensor<2xi32>
      %v517 = stablehlo.xor %v509, %v516 : tensor<2xi32>
      %v518 = stablehlo.add %v509, %v517 : tensor<2xi32>
      %v519 = stablehlo.constant dense<16> : tensor<i32>
      %v520 = stablehlo.broadcast_in_dim %v519, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v521 = stablehlo.shift_left %v517, %v520 : tensor<2xi32>
      %v522 = stablehlo.constant dense<16> : tensor<i32>
      %v523 = stablehlo.broadcast_in_dim %v522, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v524 = stablehlo.shift_right_logical %v517, %v523 : tensor<2xi32>
      %v525 = stablehlo.or %v521, %v524 : tensor<2xi32>
      %v526 = stablehlo.xor %v518, %v525 : tensor<2xi32>
      %v527 = stablehlo.add %v518, %v526 : tensor<2xi32>
      %v528 = stablehlo.constant dense<24> : tensor<i32>
      %v529 = stablehlo.broadcast_in_dim %v528, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v530 = stablehlo.shift_left %v526, %v529 : tensor<2xi32>
      %v531 = stablehlo.constant dense<8> : tensor<i32>
      %v532 = stablehlo.broadcast_in_dim %v531, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v533 = stablehlo.shift_right_logical %v526, %v532 : tensor<2xi32>
      %v534 = stablehlo.or %v530, %v533 : tensor<2xi32>
      %v535 = stablehlo.xor %v527, %v534 : tensor<2xi32>
      %v536 = stablehlo.constant dense<4> : tensor<i32>
      %v537 = stablehlo.add %v369, %v536 : tensor<i32>
      %v538 = stablehlo.broadcast_in_dim %v345, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v539 = stablehlo.add %v527, %v538 : tensor<2xi32>
      %v540 = stablehlo.broadcast_in_dim %v537, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v541 = stablehlo.add %v535, %v540 : tensor<2xi32>
      %v542 = stablehlo.add %v539, %v541 : tensor<2xi32>
      %v543 = stablehlo.constant dense<13> : tensor<i32>
      %v544 = stablehlo.broadcast_in_dim %v543, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v545 = stablehlo.shift_left %v541, %v544 : tensor<2xi32>
      %v546 = stablehlo.constant dense<19> : tensor<i32>
      %v547 = stablehlo.broadcast_in_dim %v546, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v548 = stablehlo.shift_right_logical %v541, %v547 : tensor<2xi32>
      %v549 = stablehlo.or %v545, %v548 : tensor<2xi32>
      %v550 = stablehlo.xor %v542, %v549 : tensor<2xi32>
      %v551 = stablehlo.add %v542, %v550 : tensor<2xi32>
      %v552 = stablehlo.constant dense<15> : tensor<i32>
      %v553 = stablehlo.broadcast_in_dim %v552, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v554 = stablehlo.shift_left %v550, %v553 : tensor<2xi32>
      %v555 = stablehlo.constant dense<17> : tensor<i32>
      %v556 = stablehlo.broadcast_in_dim %v555, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v557 = stablehlo.shift_right_logical %v550, %v556 : tensor<2xi32>
      %v558 = stablehlo.or %v554, %v557 : tensor<2xi32>
      %v559 = stablehlo.xor %v551, %v558 : tensor<2xi32>
      %v560 = stablehlo.add %v551, %v559 : tensor<2xi32>
      %v561 = stablehlo.constant dense<26> : tensor<i32>
      %v562 = stablehlo.broadcast_in_dim %v561, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v563 = stablehlo.shift_left %v559, %v562 : tensor<2xi32>
      %v564 = stablehlo.constant dense<6> : tensor<i32>
      %v565 = stablehlo.broadcast_in_dim %v564, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v566 = stablehlo.shift_right_logical %v559, %v565 : tensor<2xi32>
      %v567 = stablehlo.or %v563, %v566 : tensor<2xi32>
      %v568 = stablehlo.xor %v560, %v567 : tensor<2xi32>
      %v569 = stablehlo.add %v560, %v568 : tensor<2xi32>
      %v570 = stablehlo.constant dense<6> : tensor<i32>
      %v571 = stablehlo.broadcast_in_dim %v570, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v572 = stablehlo.shift_left %v568, %v571 : tensor<2xi32>
      %v573 = stablehlo.constant dense<26> : tensor<i32>
      %v574 = stablehlo.broadcast_in_dim %v573, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v575 = stablehlo.shift_right_logical %v568, %v574 : tensor<2xi32>
      %v576 = stablehlo.or %v572, %v575 : tensor<2xi32>
      %v577 = stablehlo.xor %v569, %v576 : tensor<2xi32>
      %v578 = stablehlo.constant dense<5> : tensor<i32>
      %v579 = stablehlo.add %v0, %v578 : tensor<i32>
      %v580 = stablehlo.broadcast_in_dim %v369, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v581 = stablehlo.add %v569, %v580 : tensor<2xi32>
      %v582 = stablehlo.broadcast_in_dim %v579, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v583 = stablehlo.add %v577, %v582 : tensor<2xi32>
      %v584 = stablehlo.xor %v581, %v583 : tensor<2xi32>
      %v585 = stablehlo.iota dim = 0 : tensor<20xi32>
      %v586 = stablehlo.constant dense<0> : tensor<i32>
      %v587 = stablehlo.constant dense<20> : tensor<i32>
      %v588 = stablehlo.broadcast_in_dim %v586, dims = [] : (tensor<i32>) -> tensor<20xi32>
      %v589 = stablehlo.add %v585, %v588 : tensor<20xi32>
      %v590 = stablehlo.broadcast_in_dim %v589, dims = [2] : (tensor<20xi32>) -> tensor<2x12x20xi32>
      %v591 = stablehlo.iota dim = 0 : tensor<12xi32>
      %v592 = stablehlo.constant dense<0> : tensor<i32>
      %v593 = stablehlo.constant dense<12> : tensor<i32>
      %v594 = stablehlo.broadcast_in_dim %v592, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v595 = stablehlo.add %v591, %v594 : tensor<12xi32>
      %v596 = stablehlo.broadcast_in_dim %v347, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v597 = stablehlo.xor %v584, %v596 : tensor<2xi32>
      %v598 = stablehlo.constant dense<466688986> : tensor<i32>
      %v599 = stablehlo.broadcast_in_dim %v598, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v600 = stablehlo.xor %v597, %v599 : tensor<2xi32>
      %v601 = stablehlo.broadcast_in_dim %v584, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v602 = stablehlo.add %v590, %v601 : tensor<2x12x20xi32>
      %v603 = stablehlo.broadcast_in_dim %v347, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v604 = stablehlo.add %v595, %v603 : tensor<12xi32>
      %v605 = stablehlo.broadcast_in_dim %v604, dims = [1] : (tensor<12xi32>) -> tensor<2x12x20xi32>
      %v606 = stablehlo.add %v602, %v605 : tensor<2x12x20xi32>
      %v607 = stablehlo.constant dense<13> : tensor<i32>
      %v608 = stablehlo.broadcast_in_dim %v607, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v609 = stablehlo.shift_left %v604, %v608 : tensor<12xi32>
      %v610 = stablehlo.constant dense<19> : tensor<i32>
      %v611 = stablehlo.broadcast_in_dim %v610, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v612 = stablehlo.shift_right_logical %v604, %v611 : tensor<12xi32>
      %v613 = stablehlo.or %v609, %v612 : tensor<12xi32>
      %v614 = stablehlo.broadcast_in_dim %v613, dims = [1] : (tensor<12xi32>) -> tensor<2x12x20xi32>
      %v615 = stablehlo.xor %v606, %v614 : tensor<2x12x20xi32>
      %v616 = stablehlo.add %v606, %v615 : tensor<2x12x20xi32>
      %v617 = stablehlo.constant dense<15> : tensor<i32>
      %v618 = stablehlo.broadcast_in_dim %v617, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v619 = stablehlo.shift_left %v615, %v618 : tensor<2x12x20xi32>
      %v620 = stablehlo.constant dense<17> : tensor<i32>
      %v621 = stablehlo.broadcast_in_dim %v620, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v622 = stablehlo.shift_right_logical %v615, %v621 : tensor<2x12x20xi32>
      %v623 = stablehlo.or %v619, %v622 : tensor<2x12x20xi32>
      %v624 = stablehlo.xor %v616, %v623 : tensor<2x12x20xi32>
      %v625 = stablehlo.add %v616, %v624 : tensor<2x12x20xi32>
      %v626 = stablehlo.constant dense<26> : tensor<i32>
      %v627 = stablehlo.broadcast_in_dim %v626, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v628 = stablehlo.shift_left %v624, %v627 : tensor<2x12x20xi32>
      %v629 = stablehlo.constant dense<6> : tensor<i32>
      %v630 = stablehlo.broadcast_in_dim %v629, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v631 = stablehlo.shift_right_logical %v624, %v630 : tensor<2x12x20xi32>
      %v632 = stablehlo.or %v628, %v631 : tensor<2x12x20xi32>
      %v633 = stablehlo.xor %v625, %v632 : tensor<2x12x20xi32>
      %v634 = stablehlo.add %v625, %v633 : tensor<2x12x20xi32>
      %v635 = stablehlo.constant dense<6> : tensor<i32>
      %v636 = stablehlo.broadcast_in_dim %v635, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v637 = stablehlo.shift_left %v633, %v636 : tensor<2x12x20xi32>
      %v638 = stablehlo.constant dense<26> : tensor<i32>
      %v639 = stablehlo.broadcast_in_dim %v638, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v640 = stablehlo.shift_right_logical %v633, %v639 : tensor<2x12x20xi32>
      %v641 = stablehlo.or %v637, %v640 : tensor<2x12x20xi32>
      %v642 = stablehlo.xor %v634, %v641 : tensor<2x12x20xi32>
      %v643 = stablehlo.constant dense<1> : tensor<i32>
      %v644 = stablehlo.broadcast_in_dim %v643, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v645 = stablehlo.add %v600, %v644 : tensor<2xi32>
      %v646 = stablehlo.broadcast_in_dim %v347, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v647 = stablehlo.add %v634, %v646 : tensor<2x12x20xi32>
      %v648 = stablehlo.broadcast_in_dim %v645, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v649 = stablehlo.add %v642, %v648 : tensor<2x12x20xi32>
      %v650 = stablehlo.add %v647, %v649 : tensor<2x12x20xi32>
      %v651 = stablehlo.constant dense<17> : tensor<i32>
      %v652 = stablehlo.broadcast_in_dim %v651, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v653 = stablehlo.shift_left %v649, %v652 : tensor<2x12x20xi32>
      %v654 = stablehlo.constant dense<15> : tensor<i32>
      %v655 = stablehlo.broadcast_in_dim %v654, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v656 = stablehlo.shift_right_logical %v649, %v655 : tensor<2x12x20xi32>
      %v657 = stablehlo.or %v653, %v656 : tensor<2x12x20xi32>
      %v658 = stablehlo.xor %v650, %v657 : tensor<2x12x20xi32>
      %v659 = stablehlo.add %v650, %v658 : tensor<2x12x20xi32>
      %v660 = stablehlo.constant dense<29> : tensor<i32>
      %v661 = stablehlo.broadcast_in_dim %v660, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v662 = stablehlo.shift_left %v658, %v661 : tensor<2x12x20xi32>
      %v663 = stablehlo.constant dense<3> : tensor<i32>
      %v664 = stablehlo.broadcast_in_dim %v663, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v665 = stablehlo.shift_right_logical %v658, %v664 : tensor<2x12x20xi32>
      %v666 = stablehlo.or %v662, %v665 : tensor<2x12x20xi32>
      %v667 = stablehlo.xor %v659, %v666 : tensor<2x12x20xi32>
      %v668 = stablehlo.add %v659, %v667 : tensor<2x12x20xi32>
      %v669 = stablehlo.constant dense<16> : tensor<i32>
      %v670 = stablehlo.broadcast_in_dim %v669, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v671 = stablehlo.shift_left %v667, %v670 : tensor<2x12x20xi32>
      %v672 = stablehlo.constant dense<16> : tensor<i32>
      %v673 = stablehlo.broadcast_in_dim %v672, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v674 = stablehlo.shift_right_logical %v667, %v673 : tensor<2x12x20xi32>
      %v675 = stablehlo.or %v671, %v674 : tensor<2x12x20xi32>
      %v676 = stablehlo.xor %v668, %v675 : tensor<2x12x20xi32>
      %v677 = stablehlo.add %v668, %v676 : tensor<2x12x20xi32>
      %v678 = stablehlo.constant dense<24> : tensor<i32>
      %v679 = stablehlo.broadcast_in_dim %v678, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v680 = stablehlo.shift_left %v676, %v679 : tensor<2x12x20xi32>
      %v681 = stablehlo.constant dense<8> : tensor<i32>
      %v682 = stablehlo.broadcast_in_dim %v681, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v683 = stablehlo.shift_right_logical %v676, %v682 : tensor<2x12x20xi32>
      %v684 = stablehlo.or %v680, %v683 : tensor<2x12x20xi32>
      %v685 = stablehlo.xor %v677, %v684 : tensor<2x12x20xi32>
      %v686 = stablehlo.constant dense<2> : tensor<i32>
      %v687 = stablehlo.broadcast_in_dim %v686, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v688 = stablehlo.add %v584, %v687 : tensor<2xi32>
      %v689 = stablehlo.broadcast_in_dim %v600, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v690 = stablehlo.add %v677, %v689 : tensor<2x12x20xi32>
      %v691 = stablehlo.broadcast_in_dim %v688, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v692 = stablehlo.add %v685, %v691 : tensor<2x12x20xi32>
      %v693 = stablehlo.add %v690, %v692 : tensor<2x12x20xi32>
      %v694 = stablehlo.constant dense<13> : tensor<i32>
      %v695 = stablehlo.broadcast_in_dim %v694, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v696 = stablehlo.shift_left %v692, %v695 : tensor<2x12x20xi32>
      %v697 = stablehlo.constant dense<19> : tensor<i32>
      %v698 = stablehlo.broadcast_in_dim %v697, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v699 = stablehlo.shift_right_logical %v692, %v698 : tensor<2x12x20xi32>
      %v700 = stablehlo.or %v696, %v699 : tensor<2x12x20xi32>
      %v701 = stablehlo.xor %v693, %v700 : tensor<2x12x20xi32>
      %v702 = stablehlo.add %v693, %v701 : tensor<2x12x20xi32>
      %v703 = stablehlo.constant dense<15> : tensor<i32>
      %v704 = stablehlo.broadcast_in_dim %v703, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v705 = stablehlo.shift_left %v701, %v704 : tensor<2x12x20xi32>
      %v706 = stablehlo.constant dense<17> : tensor<i32>
      %v707 = stablehlo.broadcast_in_dim %v706, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v708 = stablehlo.shift_right_logical %v701, %v707 : tensor<2x12x20xi32>
      %v709 = stablehlo.or %v705, %v708 : tensor<2x12x20xi32>
      %v710 = stablehlo.xor %v702, %v709 : tensor<2x12x20xi32>
      %v711 = stablehlo.add %v702, %v710 : tensor<2x12x20xi32>
      %v712 = stablehlo.constant dense<26> : tensor<i32>
      %v713 = stablehlo.broadcast_in_dim %v712, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v714 = stablehlo.shift_left %v710, %v713 : tensor<2x12x20xi32>
      %v715 = stablehlo.constant dense<6> : tensor<i32>
      %v716 = stablehlo.broadcast_in_dim %v715, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v717 = stablehlo.shift_right_logical %v710, %v716 : tensor<2x12x20xi32>
      %v718 = stablehlo.or %v714, %v717 : tensor<2x12x20xi32>
      %v719 = stablehlo.xor %v711, %v718 : tensor<2x12x20xi32>
      %v720 = stablehlo.add %v711, %v719 : tensor<2x12x20xi32>
      %v721 = stablehlo.constant dense<6> : tensor<i32>
      %v722 = stablehlo.broadcast_in_dim %v721, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v723 = stablehlo.shift_left %v719, %v722 : tensor<2x12x20xi32>
      %v724 = stablehlo.constant dense<26> : tensor<i32>
      %v725 = stablehlo.broadcast_in_dim %v724, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v726 = stablehlo.shift_right_logical %v719, %v725 : tensor<2x12x20xi32>
      %v727 = stablehlo.or %v723, %v726 : tensor<2x12x20xi32>
      %v728 = stablehlo.xor %v720, %v727 : tensor<2x12x20xi32>
      %v729 = stablehlo.constant dense<3> : tensor<i32>
      %v730 = stablehlo.add %v347, %v729 : tensor<i32>
      %v731 = stablehlo.broadcast_in_dim %v584, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v732 = stablehlo.add %v720, %v731 : tensor<2x12x20xi32>
      %v733 = stablehlo.broadcast_in_dim %v730, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v734 = stablehlo.add %v728, %v733 : tensor<2x12x20xi32>
      %v735 = stablehlo.add %v732, %v734 : tensor<2x12x20xi32>
      %v736 = stablehlo.constant dense<17> : tensor<i32>
      %v737 = stablehlo.broadcast_in_dim %v736, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v738 = stablehlo.shift_left %v734, %v737 : tensor<2x12x20xi32>
      %v739 = stablehlo.constant dense<15> : tensor<i32>
      %v740 = stablehlo.broadcast_in_dim %v739, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v741 = stablehlo.shift_right_logical %v734, %v740 : tensor<2x12x20xi32>
      %v742 = stablehlo.or %v738, %v741 : tensor<2x12x20xi32>
      %v743 = stablehlo.xor %v735, %v742 : tensor<2x12x20xi32>
      %v744 = stablehlo.add %v735, %v743 : tensor<2x12x20xi32>
      %v745 = stablehlo.constant dense<29> : tensor<i32>
      %v746 = stablehlo.broadcast_in_dim %v745, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v747 = stablehlo.shift_left %v743, %v746 : tensor<2x12x20xi32>
      %v748 = stablehlo.constant dense<3> : tensor<i32>
      %v749 = stablehlo.broadcast_in_dim %v748, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v750 = stablehlo.shift_right_logical %v743, %v749 : tensor<2x12x20xi32>
      %v751 = stablehlo.or %v747, %v750 : tensor<2x12x20xi32>
      %v752 = stablehlo.xor %v744, %v751 : tensor<2x12x20xi32>
      %v753 = stablehlo.add %v744, %v752 : tensor<2x12x20xi32>
      %v754 = stablehlo.constant dense<16> : tensor<i32>
      %v755 = stablehlo.broadcast_in_dim %v754, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v756 = stablehlo.shift_left %v752, %v755 : tensor<2x12x20xi32>
      %v757 = stablehlo.constant dense<16> : tensor<i32>
      %v758 = stablehlo.broadcast_in_dim %v757, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v759 = stablehlo.shift_right_logical %v752, %v758 : tensor<2x12x20xi32>
      %v760 = stablehlo.or %v756, %v759 : tensor<2x12x20xi32>
      %v761 = stablehlo.xor %v753, %v760 : tensor<2x12x20xi32>
      %v762 = stablehlo.add %v753, %v761 : tensor<2x12x20xi32>
      %v763 = stablehlo.constant dense<24> : tensor<i32>
      %v764 = stablehlo.broadcast_in_dim %v763, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v765 = stablehlo.shift_left %v761, %v764 : tensor<2x12x20xi32>
      %v766 = stablehlo.constant dense<8> : tensor<i32>
      %v767 = stablehlo.broadcast_in_dim %v766, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v768 = stablehlo.shift_right_logical %v761, %v767 : tensor<2x12x20xi32>
      %v769 = stablehlo.or %v765, %v768 : tensor<2x12x20xi32>
      %v770 = stablehlo.xor %v762, %v769 : tensor<2x12x20xi32>
      %v771 = stablehlo.constant dense<4> : tensor<i32>
      %v772 = stablehlo.broadcast_in_dim %v771, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v773 = stablehlo.add %v600, %v772 : tensor<2xi32>
      %v774 = stablehlo.broadcast_in_dim %v347, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v775 = stablehlo.add %v762, %v774 : tensor<2x12x20xi32>
      %v776 = stablehlo.broadcast_in_dim %v773, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v777 = stablehlo.add %v770, %v776 : tensor<2x12x20xi32>
      %v778 = stablehlo.add %v775, %v777 : tensor<2x12x20xi32>
      %v779 = stablehlo.constant dense<13> : tensor<i32>
      %v780 = stablehlo.broadcast_in_dim %v779, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v781 = stablehlo.shift_left %v777, %v780 : tensor<2x12x20xi32>
      %v782 = stablehlo.constant dense<19> : tensor<i32>
      %v783 = stablehlo.broadcast_in_dim %v782, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v784 = stablehlo.shift_right_logical %v777, %v783 : tensor<2x12x20xi32>
      %v785 = stablehlo.or %v781, %v784 : tensor<2x12x20xi32>
      %v786 = stablehlo.xor %v778, %v785 : tensor<2x12x20xi32>
      %v787 = stablehlo.add %v778, %v786 : tensor<2x12x20xi32>
      %v788 = stablehlo.constant dense<15> : tensor<i32>
      %v789 = stablehlo.broadcast_in_dim %v788, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v790 = stablehlo.shift_left %v786, %v789 : tensor<2x12x20xi32>
      %v791 = stablehlo.constant dense<17> : tensor<i32>
      %v792 = stablehlo.broadcast_in_dim %v791, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v793 = stablehlo.shift_right_logical %v786, %v792 : tensor<2x12x20xi32>
      %v794 = stablehlo.or %v790, %v793 : tensor<2x12x20xi32>
      %v795 = stablehlo.xor %v787, %v794 : tensor<2x12x20xi32>
      %v796 = stablehlo.add %v787, %v795 : tensor<2x12x20xi32>
      %v797 = stablehlo.constant dense<26> : tensor<i32>
      %v798 = stablehlo.broadcast_in_dim %v797, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v799 = stablehlo.shift_left %v795, %v798 : tensor<2x12x20xi32>
      %v800 = stablehlo.constant dense<6> : tensor<i32>
      %v801 = stablehlo.broadcast_in_dim %v800, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v802 = stablehlo.shift_right_logical %v795, %v801 : tensor<2x12x20xi32>
      %v803 = stablehlo.or %v799, %v802 : tensor<2x12x20xi32>
      %v804 = stablehlo.xor %v796, %v803 : tensor<2x12x20xi32>
      %v805 = stablehlo.add %v796, %v804 : tensor<2x12x20xi32>
      %v806 = stablehlo.constant dense<6> : tensor<i32>
      %v807 = stablehlo.broadcast_in_dim %v806, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v808 = stablehlo.shift_left %v804, %v807 : tensor<2x12x20xi32>
      %v809 = stablehlo.constant dense<26> : tensor<i32>
      %v810 = stablehlo.broadcast_in_dim %v809, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v811 = stablehlo.shift_right_logical %v804, %v810 : tensor<2x12x20xi32>
      %v812 = stablehlo.or %v808, %v811 : tensor<2x12x20xi32>
      %v813 = stablehlo.xor %v805, %v812 : tensor<2x12x20xi32>
      %v814 = stablehlo.constant dense<5> : tensor<i32>
      %v815 = stablehlo.broadcast_in_dim %v814, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v816 = stablehlo.add %v584, %v815 : tensor<2xi32>
      %v817 = stablehlo.broadcast_in_dim %v600, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v818 = stablehlo.add %v805, %v817 : tensor<2x12x20xi32>
      %v819 = stablehlo.broadcast_in_dim %v816, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v820 = stablehlo.add %v813, %v819 : tensor<2x12x20xi32>
      %v821 = stablehlo.xor %v818, %v820 : tensor<2x12x20xi32>
      %v822 = stablehlo.constant dense<9> : tensor<i32>
      %v823 = stablehlo.broadcast_in_dim %v822, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v824 = stablehlo.shift_right_logical %v821, %v823 : tensor<2x12x20xi32>
      %v825 = stablehlo.convert %v824 : (tensor<2x12x20xi32>) -> tensor<2x12x20xf32>
      %v826 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v827 = stablehlo.broadcast_in_dim %v826, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v828 = stablehlo.add %v825, %v827 : tensor<2x12x20xf32>
      %v829 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
      %v830 = stablehlo.broadcast_in_dim %v829, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v831 = stablehlo.multiply %v828, %v830 : tensor<2x12x20xf32>
      %v832 = stablehlo.broadcast_in_dim %v172, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v833 = stablehlo.multiply %v832, %v831 : tensor<2x12x20xf32>
      %v834 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v835 = stablehlo.subtract %v833, %v834 : tensor<2x12x20xf32>
      %v836 = "chlo.erf_inv"(%v835) : (tensor<2x12x20xf32>) -> tensor<2x12x20xf32>
      %v837 = stablehlo.broadcast_in_dim %v344, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v838 = stablehlo.multiply %v836, %v837 : tensor<2x12x20xf32>
      %v839 = stablehlo.xor %v0, %v348 : tensor<i32>
      %v840 = stablehlo.constant dense<466688986> : tensor<i32>
      %v841 = stablehlo.xor %v839, %v840 : tensor<i32>
      %v842 = stablehlo.add %v4, %v0 : tensor<i32>
      %v843 = stablehlo.broadcast_in_dim %v348, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v844 = stablehlo.add %v365, %v843 : tensor<2xi32>
      %v845 = stablehlo.broadcast_in_dim %v842, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v846 = stablehlo.add %v845, %v844 : tensor<2xi32>
      %v847 = stablehlo.constant dense<13> : tensor<i32>
      %v848 = stablehlo.broadcast_in_dim %v847, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v849 = stablehlo.shift_left %v844, %v848 : tensor<2xi32>
      %v850 = stablehlo.constant dense<19> : tensor<i32>
      %v851 = stablehlo.broadcast_in_dim %v850, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v852 = stablehlo.shift_right_logical %v844, %v851 : tensor<2xi32>
      %v853 = stablehlo.or %v849, %v852 : tensor<2xi32>
      %v854 = stablehlo.xor %v846, %v853 : tensor<2xi32>
      %v855 = stablehlo.add %v846, %v854 : tensor<2xi32>
      %v856 = stablehlo.constant dense<15> : tensor<i32>
      %v857 = stablehlo.broadcast_in_dim %v856, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v858 = stablehlo.shift_left %v854, %v857 : tensor<2xi32>
      %v859 = stablehlo.constant dense<17> : tensor<i32>
      %v860 = stablehlo.broadcast_in_dim %v859, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v861 = stablehlo.shift_right_logical %v854, %v860 : tensor<2xi32>
      %v862 = stablehlo.or %v858, %v861 : tensor<2xi32>
      %v863 = stablehlo.xor %v855, %v862 : tensor<2xi32>
      %v864 = stablehlo.add %v855, %v863 : tensor<2xi32>
      %v865 = stablehlo.constant dense<26> : tensor<i32>
      %v866 = stablehlo.broadcast_in_dim %v865, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v867 = stablehlo.shift_left %v863, %v866 : tensor<2xi32>
      %v868 = stablehlo.constant dense<6> : tensor<i32>
      %v869 = stablehlo.broadcast_in_dim %v868, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v870 = stablehlo.shift_right_logical %v863, %v869 : tensor<2xi32>
      %v871 = stablehlo.or %v867, %v870 : tensor<2xi32>
      %v872 = stablehlo.xor %v864, %v871 : tensor<2xi32>
      %v873 = stablehlo.add %v864, %v872 : tensor<2xi32>
      %v874 = stablehlo.constant dense<6> : tensor<i32>
      %v875 = stablehlo.broadcast_in_dim %v874, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v876 = stablehlo.shift_left %v872, %v875 : tensor<2xi32>
      %v877 = stablehlo.constant dense<26> : tensor<i32>
      %v878 = stablehlo.broadcast_in_dim %v877, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v879 = stablehlo.shift_right_logical %v872, %v878 : tensor<2xi32>
      %v880 = stablehlo.or %v876, %v879 : tensor<2xi32>
      %v881 = stablehlo.xor %v873, %v880 : tensor<2xi32>
      %v882 = stablehlo.constant dense<1> : tensor<i32>
      %v883 = stablehlo.add %v841, %v882 : tensor<i32>
      %v884 = stablehlo.broadcast_in_dim %v348, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v885 = stablehlo.add %v873, %v884 : tensor<2xi32>
      %v886 = stablehlo.broadcast_in_dim %v883, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v887 = stablehlo.add %v881, %v886 : tensor<2xi32>
      %v888 = stablehlo.add %v885, %v887 : tensor<2xi32>
      %v889 = stablehlo.constant dense<17> : tensor<i32>
      %v890 = stablehlo.broadcast_in_dim %v889, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v891 = stablehlo.shift_left %v887, %v890 : tensor<2xi32>
      %v892 = stablehlo.constant dense<15> : tensor<i32>
      %v893 = stablehlo.broadcast_in_dim %v892, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v894 = stablehlo.shift_right_logical %v887, %v893 : tensor<2xi32>
      %v895 = stablehlo.or %v891, %v894 : tensor<2xi32>
      %v896 = stablehlo.xor %v888, %v895 : tensor<2xi32>
      %v897 = stablehlo.add %v888, %v896 : tensor<2xi32>
      %v898 = stablehlo.constant dense<29> : tensor<i32>
      %v899 = stablehlo.broadcast_in_dim %v898, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v900 = stablehlo.shift_left %v896, %v899 : tensor<2xi32>
      %v901 = stablehlo.constant dense<3> : tensor<i32>
      %v902 = stablehlo.broadcast_in_dim %v901, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v903 = stablehlo.shift_right_logical %v896, %v902 : tensor<2xi32>
      %v904 = stablehlo.or %v900, %v903 : tensor<2xi32>
      %v905 = stablehlo.xor %v897, %v904 : tensor<2xi32>
      %v906 = stablehlo.add %v897, %v905 : tensor<2xi32>
      %v907 = stablehlo.constant dense<16> : tensor<i32>
      %v908 = stablehlo.broadcast_in_dim %v907, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v909 = stablehlo.shift_left %v905, %v908 : tensor<2xi32>
      %v910 = stablehlo.constant dense<16> : tensor<i32>
      %v911 = stablehlo.broadcast_in_dim %v910, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v912 = stablehlo.shift_right_logical %v905, %v911 : tensor<2xi32>
      %v913 = stablehlo.or %v909, %v912 : tensor<2xi32>
      %v914 = stablehlo.xor %v906, %v913 : tensor<2xi32>
      %v915 = stablehlo.add %v906, %v914 : tensor<2xi32>
      %v916 = stablehlo.constant dense<24> : tensor<i32>
      %v917 = stablehlo.broadcast_in_dim %v916, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v918 = stablehlo.shift_left %v914, %v917 : tensor<2xi32>
      %v919 = stablehlo.constant dense<8> : tensor<i32>
      %v920 = stablehlo.broadcast_in_dim %v919, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v921 = stablehlo.shift_right_logical %v914, %v920 : tensor<2xi32>
      %v922 = stablehlo.or %v918, %v921 : tensor<2xi32>
      %v923 = stablehlo.xor %v915, %v922 : tensor<2xi32>
      %v924 = stablehlo.constant dense<2> : tensor<i32>
      %v925 = stablehlo.add %v0, %v924 : tensor<i32>
      %v926 = stablehlo.broadcast_in_dim %v841, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v927 = stablehlo.add %v915, %v926 : tensor<2xi32>
      %v928 = stablehlo.broadcast_in_dim %v925, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v929 = stablehlo.add %v923, %v928 : tensor<2xi32>
      %v930 = stablehlo.add %v927, %v929 : tensor<2xi32>
      %v931 = stablehlo.constant dense<13> : tensor<i32>
      %v932 = stablehlo.broadcast_in_dim %v931, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v933 = stablehlo.shift_left %v929, %v932 : tensor<2xi32>
      %v934 = stablehlo.constant dense<19> : tensor<i32>
      %v935 = stablehlo.broadcast_in_dim %v934, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v936 = stablehlo.shift_right_logical %v929, %v935 : tensor<2xi32>
      %v937 = stablehlo.or %v933, %v936 : tensor<2xi32>
      %v938 = stablehlo.xor %v930, %v937 : tensor<2xi32>
      %v939 = stablehlo.add %v930, %v938 : tensor<2xi32>
      %v940 = stablehlo.constant dense<15> : tensor<i32>
      %v941 = stablehlo.broadcast_in_dim %v940, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v942 = stablehlo.shift_left %v938, %v941 : tensor<2xi32>
      %v943 = stablehlo.constant dense<17> : tensor<i32>
      %v944 = stablehlo.broadcast_in_dim %v943, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v945 = stablehlo.shift_right_logical %v938, %v944 : tensor<2xi32>
      %v946 = stablehlo.or %v942, %v945 : tensor<2xi32>
      %v947 = stablehlo.xor %v939, %v946 : tensor<2xi32>
      %v948 = stablehlo.add %v939, %v947 : tensor<2xi32>
      %v949 = stablehlo.constant dense<26> : tensor<i32>
      %v950 = stablehlo.broadcast_in_dim %v949, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v951 = stablehlo.shift_left %v947, %v950 : tensor<2xi32>
      %v952 = stablehlo.constant dense<6> : tensor<i32>
      %v953 = stablehlo.broadcast_in_dim %v952, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v954 = stablehlo.shift_right_logical %v947, %v953 : tensor<2xi32>
      %v955 = stablehlo.or %v951, %v954 : tensor<2xi32>
      %v956 = stablehlo.xor %v948, %v955 : tensor<2xi32>
      %v957 = stablehlo.add %v948, %v956 : tensor<2xi32>
      %v958 = stablehlo.constant dense<6> : tensor<i32>
      %v959 = stablehlo.broadcast_in_dim %v958, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v960 = stablehlo.shift_left %v956, %v959 : tensor<2xi32>
      %v961 = stablehlo.constant dense<26> : tensor<i32>
      %v962 = stablehlo.broadcast_in_dim %v961, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v963 = stablehlo.shift_right_logical %v956, %v962 : tensor<2xi32>
      %v964 = stablehlo.or %v960, %v963 : tensor<2xi32>
      %v965 = stablehlo.xor %v957, %v964 : tensor<2xi32>
      %v966 = stablehlo.constant dense<3> : tensor<i32>
      %v967 = stablehlo.add %v348, %v966 : tensor<i32>
      %v968 = stablehlo.broadcast_in_dim %v0, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v969 = stablehlo.add %v957, %v968 : tensor<2xi32>
      %v970 = stablehlo.broadcast_in_dim %v967, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v971 = stablehlo.add %v965, %v970 : tensor<2xi32>
      %v972 = stablehlo.add %v969, %v971 : tensor<2xi32>
      %v973 = stablehlo.constant dense<17> : tensor<i32>
      %v974 = stablehlo.broadcast_in_dim %v973, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v975 = stablehlo.shift_left %v971, %v974 : tensor<2xi32>
      %v976 = stablehlo.constant dense<15> : tensor<i32>
      %v977 = stablehlo.broadcast_in_dim %v976, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v978 = stablehlo.shift_right_logical %v971, %v977 : tensor<2xi32>
      %v979 = stablehlo.or %v975, %v978 : tensor<2xi32>
      %v980 = stablehlo.xor %v972, %v979 : tensor<2xi32>
      %v981 = stablehlo.add %v972, %v980 : tensor<2xi32>
      %v982 = stablehlo.constant dense<29> : tensor<i32>
      %v983 = stablehlo.broadcast_in_dim %v982, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v984 = stablehlo.shift_left %v980, %v983 : tensor<2xi32>
      %v985 = stablehlo.constant dense<3> : tensor<i32>
      %v986 = stablehlo.broadcast_in_dim %v985, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v987 = stablehlo.shift_right_logical %v980, %v986 : tensor<2xi32>
      %v988 = stablehlo.or %v984, %v987 : tensor<2xi32>
      %v989 = stablehlo.xor %v981, %v988 : tensor<2xi32>
      %v990 = stablehlo.add %v981, %v989 : tensor<2xi32>
      %v991 = stablehlo.constant dense<16> : tensor<i32>
      %v992 = stablehlo.broadcast_in_dim %v991, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v993 = stablehlo.shift_left %v989, %v992 : tensor<2xi32>
      %v994 = stablehlo.constant dense<16> : tensor<i32>
      %v995 = stablehlo.broadcast_in_dim %v994, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v996 = stablehlo.shift_right_logical %v989, %v995 : tensor<2xi32>
      %v997 = stablehlo.or %v993, %v996 : tensor<2xi32>
      %v998 = stablehlo.xor %v990, %v997 : tensor<2xi32>
      %v999 = stablehlo.add %v990, %v998 : tensor<2xi32>
      %v1000 = stablehlo.constant dense<24> : tensor<i32>
      %v1001 = stablehlo.broadcast_in_dim %v1000, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1002 = stablehlo.shift_left %v998, %v1001 : tensor<2xi32>
      %v1003 = stablehlo.constant dense<8> : tensor<i32>
      %v1004 = stablehlo.broadcast_in_dim %v1003, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1005 = stablehlo.shift_right_logical %v998, %v1004 : tensor<2xi32>
      %v1006 = stablehlo.or %v1002, %v1005 : tensor<2xi32>
      %v1007 = stablehlo.xor %v999, %v1006 : tensor<2xi32>
      %v1008 = stablehlo.constant dense<4> : tensor<i32>
      %v1009 = stablehlo.add %v841, %v1008 : tensor<i32>
      %v1010 = stablehlo.broadcast_in_dim %v348, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1011 = stablehlo.add %v999, %v1010 : tensor<2xi32>
      %v1012 = stablehlo.broadcast_in_dim %v1009, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1013 = stablehlo.add %v1007, %v1012 : tensor<2xi32>
      %v1014 = stablehlo.add %v1011, %v1013 : tensor<2xi32>
      %v1015 = stablehlo.constant dense<13> : tensor<i32>
      %v1016 = stablehlo.broadcast_in_dim %v1015, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1017 = stablehlo.shift_left %v1013, %v1016 : tensor<2xi32>
      %v1018 = stablehlo.constant dense<19> : tensor<i32>
      %v1019 = stablehlo.broadcast_in_dim %v1018, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1020 = stablehlo.shift_right_logical %v1013, %v1019 : tensor<2xi32>
      %v1021 = stablehlo.or %v1017, %v1020 : tensor<2xi32>
      %v1022 = stablehlo.xor %v1014, %v1021 : tensor<2xi32>
      %v1023 = stablehlo.add %v1014, %v1022 : tensor<2xi32>
      %v1024 = stablehlo.constant dense<15> : tensor<i32>
      %v1025 = stablehlo.broadcast_in_dim %v1024, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1026 = stablehlo.shift_left %v1022, %v1025 : tensor<2xi32>
      %v1027 = stablehlo.constant dense<17> : tensor<i32>
      %v1028 = stablehlo.broadcast_in_dim %v1027, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1029 = stablehlo.shift_right_logical %v1022, %v1028 : tensor<2xi32>
      %v1030 = stablehlo.or %v1026, %v1029 : tensor<2xi32>
      %v1031 = stablehlo.xor %v1023, %v1030 : tensor<2xi32>
      %v1032 = stablehlo.add %v1023, %v1031 : tensor<2xi32>
      %v1033 = stablehlo.constant dense<26> : tensor<i32>
      %v1034 = stablehlo.broadcast_in_dim %v1033, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1035 = stablehlo.shift_left %v1031, %v1034 : tensor<2xi32>
      %v1036 = stablehlo.constant dense<6> : tensor<i32>
      %v1037 = stablehlo.broadcast_in_dim %v1036, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1038 = stablehlo.shift_right_logical %v1031, %v1037 : tensor<2xi32>
      %v1039 = stablehlo.or %v1035, %v1038 : tensor<2xi32>
      %v1040 = stablehlo.xor %v1032, %v1039 : tensor<2xi32>
      %v1041 = stablehlo.add %v1032, %v1040 : tensor<2xi32>
      %v1042 = stablehlo.constant dense<6> : tensor<i32>
      %v1043 = stablehlo.broadcast_in_dim %v1042, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1044 = stablehlo.shift_left %v1040, %v1043 : tensor<2xi32>
      %v1045 = stablehlo.constant dense<26> : tensor<i32>
      %v1046 = stablehlo.broadcast_in_dim %v1045, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1047 = stablehlo.shift_right_logical %v1040, %v1046 : tensor<2xi32>
      %v1048 = stablehlo.or %v1044, %v1047 : tensor<2xi32>
      %v1049 = stablehlo.xor %v1041, %v1048 : tensor<2xi32>
      %v1050 = stablehlo.constant dense<5> : tensor<i32>
      %v1051 = stablehlo.add %v0, %v1050 : tensor<i32>
      %v1052 = stablehlo.broadcast_in_dim %v841, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1053 = stablehlo.add %v1041, %v1052 : tensor<2xi32>
      %v1054 = stablehlo.broadcast_in_dim %v1051, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1055 = stablehlo.add %v1049, %v1054 : tensor<2xi32>
      %v1056 = stablehlo.xor %v1053, %v1055 : tensor<2xi32>
      %v1057 = stablehlo.broadcast_in_dim %v350, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1058 = stablehlo.xor %v1056, %v1057 : tensor<2xi32>
      %v1059 = stablehlo.constant dense<466688986> : tensor<i32>
      %v1060 = stablehlo.broadcast_in_dim %v1059, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1061 = stablehlo.xor %v1058, %v1060 : tensor<2xi32>
      %v1062 = stablehlo.broadcast_in_dim %v1056, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1063 = stablehlo.add %v590, %v1062 : tensor<2x12x20xi32>
      %v1064 = stablehlo.broadcast_in_dim %v350, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1065 = stablehlo.add %v595, %v1064 : tensor<12xi32>
      %v1066 = stablehlo.broadcast_in_dim %v1065, dims = [1] : (tensor<12xi32>) -> tensor<2x12x20xi32>
      %v1067 = stablehlo.add %v1063, %v1066 : tensor<2x12x20xi32>
      %v1068 = stablehlo.constant dense<13> : tensor<i32>
      %v1069 = stablehlo.broadcast_in_dim %v1068, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1070 = stablehlo.shift_left %v1065, %v1069 : tensor<12xi32>
      %v1071 = stablehlo.constant dense<19> : tensor<i32>
      %v1072 = stablehlo.broadcast_in_dim %v1071, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1073 = stablehlo.shift_right_logical %v1065, %v1072 : tensor<12xi32>
      %v1074 = stablehlo.or %v1070, %v1073 : tensor<12xi32>
      %v1075 = stablehlo.broadcast_in_dim %v1074, dims = [1] : (tensor<12xi32>) -> tensor<2x12x20xi32>
      %v1076 = stablehlo.xor %v1067, %v1075 : tensor<2x12x20xi32>
      %v1077 = stablehlo.add %v1067, %v1076 : tensor<2x12x20xi32>
      %v1078 = stablehlo.constant dense<15> : tensor<i32>
      %v1079 = stablehlo.broadcast_in_dim %v1078, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1080 = stablehlo.shift_left %v1076, %v1079 : tensor<2x12x20xi32>
      %v1081 = stablehlo.constant dense<17> : tensor<i32>
      %v1082 = stablehlo.broadcast_in_dim %v1081, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1083 = stablehlo.shift_right_logical %v1076, %v1082 : tensor<2x12x20xi32>
      %v1084 = stablehlo.or %v1080, %v1083 : tensor<2x12x20xi32>
      %v1085 = stablehlo.xor %v1077, %v1084 : tensor<2x12x20xi32>
      %v1086 = stablehlo.add %v1077, %v1085 : tensor<2x12x20xi32>
      %v1087 = stablehlo.constant dense<26> : tensor<i32>
      %v1088 = stablehlo.broadcast_in_dim %v1087, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1089 = stablehlo.shift_left %v1085, %v1088 : tensor<2x12x20xi32>
      %v1090 = stablehlo.constant dense<6> : tensor<i32>
      %v1091 = stablehlo.broadcast_in_dim %v1090, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1092 = stablehlo.shift_right_logical %v1085, %v1091 : tensor<2x12x20xi32>
      %v1093 = stablehlo.or %v1089, %v1092 : tensor<2x12x20xi32>
      %v1094 = stablehlo.xor %v1086, %v1093 : tensor<2x12x20xi32>
      %v1095 = stablehlo.add %v1086, %v1094 : tensor<2x12x20xi32>
      %v1096 = stablehlo.constant dense<6> : tensor<i32>
      %v1097 = stablehlo.broadcast_in_dim %v1096, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1098 = stablehlo.shift_left %v1094, %v1097 : tensor<2x12x20xi32>
      %v1099 = stablehlo.constant dense<26> : tensor<i32>
      %v1100 = stablehlo.broadcast_in_dim %v1099, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1101 = stablehlo.shift_right_logical %v1094, %v1100 : tensor<2x12x20xi32>
      %v1102 = stablehlo.or %v1098, %v1101 : tensor<2x12x20xi32>
      %v1103 = stablehlo.xor %v1095, %v1102 : tensor<2x12x20xi32>
      %v1104 = stablehlo.constant dense<1> : tensor<i32>
      %v1105 = stablehlo.broadcast_in_dim %v1104, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1106 = stablehlo.add %v1061, %v1105 : tensor<2xi32>
      %v1107 = stablehlo.broadcast_in_dim %v350, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1108 = stablehlo.add %v1095, %v1107 : tensor<2x12x20xi32>
      %v1109 = stablehlo.broadcast_in_dim %v1106, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1110 = stablehlo.add %v1103, %v1109 : tensor<2x12x20xi32>
      %v1111 = stablehlo.add %v1108, %v1110 : tensor<2x12x20xi32>
      %v1112 = stablehlo.constant dense<17> : tensor<i32>
      %v1113 = stablehlo.broadcast_in_dim %v1112, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1114 = stablehlo.shift_left %v1110, %v1113 : tensor<2x12x20xi32>
      %v1115 = stablehlo.constant dense<15> : tensor<i32>
      %v1116 = stablehlo.broadcast_in_dim %v1115, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1117 = stablehlo.shift_right_logical %v1110, %v1116 : tensor<2x12x20xi32>
      %v1118 = stablehlo.or %v1114, %v1117 : tensor<2x12x20xi32>
      %v1119 = stablehlo.xor %v1111, %v1118 : tensor<2x12x20xi32>
      %v1120 = stablehlo.add %v1111, %v1119 : tensor<2x12x20xi32>
      %v1121 = stablehlo.constant dense<29> : tensor<i32>
      %v1122 = stablehlo.broadcast_in_dim %v1121, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1123 = stablehlo.shift_left %v1119, %v1122 : tensor<2x12x20xi32>
      %v1124 = stablehlo.constant dense<3> : tensor<i32>
      %v1125 = stablehlo.broadcast_in_dim %v1124, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1126 = stablehlo.shift_right_logical %v1119, %v1125 : tensor<2x12x20xi32>
      %v1127 = stablehlo.or %v1123, %v1126 : tensor<2x12x20xi32>
      %v1128 = stablehlo.xor %v1120, %v1127 : tensor<2x12x20xi32>
      %v1129 = stablehlo.add %v1120, %v1128 : tensor<2x12x20xi32>
      %v1130 = stablehlo.constant dense<16> : tensor<i32>
      %v1131 = stablehlo.broadcast_in_dim %v1130, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1132 = stablehlo.shift_left %v1128, %v1131 : tensor<2x12x20xi32>
      %v1133 = stablehlo.constant dense<16> : tensor<i32>
      %v1134 = stablehlo.broadcast_in_dim %v1133, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1135 = stablehlo.shift_right_logical %v1128, %v1134 : tensor<2x12x20xi32>
      %v1136 = stablehlo.or %v1132, %v1135 : tensor<2x12x20xi32>
      %v1137 = stablehlo.xor %v1129, %v1136 : tensor<2x12x20xi32>
      %v1138 = stablehlo.add %v1129, %v1137 : tensor<2x12x20xi32>
      %v1139 = stablehlo.constant dense<24> : tensor<i32>
      %v1140 = stablehlo.broadcast_in_dim %v1139, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1141 = stablehlo.shift_left %v1137, %v1140 : tensor<2x12x20xi32>
      %v1142 = stablehlo.constant dense<8> : tensor<i32>
      %v1143 = stablehlo.broadcast_in_dim %v1142, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1144 = stablehlo.shift_right_logical %v1137, %v1143 : tensor<2x12x20xi32>
      %v1145 = stablehlo.or %v1141, %v1144 : tensor<2x12x20xi32>
      %v1146 = stablehlo.xor %v1138, %v1145 : tensor<2x12x20xi32>
      %v1147 = stablehlo.constant dense<2> : tensor<i32>
      %v1148 = stablehlo.broadcast_in_dim %v1147, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1149 = stablehlo.add %v1056, %v1148 : tensor<2xi32>
      %v1150 = stablehlo.broadcast_in_dim %v1061, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1151 = stablehlo.add %v1138, %v1150 : tensor<2x12x20xi32>
      %v1152 = stablehlo.broadcast_in_dim %v1149, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1153 = stablehlo.add %v1146, %v1152 : tensor<2x12x20xi32>
      %v1154 = stablehlo.add %v1151, %v1153 : tensor<2x12x20xi32>
      %v1155 = stablehlo.constant dense<13> : tensor<i32>
      %v1156 = stablehlo.broadcast_in_dim %v1155, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1157 = stablehlo.shift_left %v1153, %v1156 : tensor<2x12x20xi32>
      %v1158 = stablehlo.constant dense<19> : tensor<i32>
      %v1159 = stablehlo.broadcast_in_dim %v1158, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1160 = stablehlo.shift_right_logical %v1153, %v1159 : tensor<2x12x20xi32>
      %v1161 = stablehlo.or %v1157, %v1160 : tensor<2x12x20xi32>
      %v1162 = stablehlo.xor %v1154, %v1161 : tensor<2x12x20xi32>
      %v1163 = stablehlo.add %v1154, %v1162 : tensor<2x12x20xi32>
      %v1164 = stablehlo.constant dense<15> : tensor<i32>
      %v1165 = stablehlo.broadcast_in_dim %v1164, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1166 = stablehlo.shift_left %v1162, %v1165 : tensor<2x12x20xi32>
      %v1167 = stablehlo.constant dense<17> : tensor<i32>
      %v1168 = stablehlo.broadcast_in_dim %v1167, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1169 = stablehlo.shift_right_logical %v1162, %v1168 : tensor<2x12x20xi32>
      %v1170 = stablehlo.or %v1166, %v1169 : tensor<2x12x20xi32>
      %v1171 = stablehlo.xor %v1163, %v1170 : tensor<2x12x20xi32>
      %v1172 = stablehlo.add %v1163, %v1171 : tensor<2x12x20xi32>
      %v1173 = stablehlo.constant dense<26> : tensor<i32>
      %v1174 = stablehlo.broadcast_in_dim %v1173, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1175 = stablehlo.shift_left %v1171, %v1174 : tensor<2x12x20xi32>
      %v1176 = stablehlo.constant dense<6> : tensor<i32>
      %v1177 = stablehlo.broadcast_in_dim %v1176, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1178 = stablehlo.shift_right_logical %v1171, %v1177 : tensor<2x12x20xi32>
      %v1179 = stablehlo.or %v1175, %v1178 : tensor<2x12x20xi32>
      %v1180 = stablehlo.xor %v1172, %v1179 : tensor<2x12x20xi32>
      %v1181 = stablehlo.add %v1172, %v1180 : tensor<2x12x20xi32>
      %v1182 = stablehlo.constant dense<6> : tensor<i32>
      %v1183 = stablehlo.broadcast_in_dim %v1182, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1184 = stablehlo.shift_left %v1180, %v1183 : tensor<2x12x20xi32>
      %v1185 = stablehlo.constant dense<26> : tensor<i32>
      %v1186 = stablehlo.broadcast_in_dim %v1185, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1187 = stablehlo.shift_right_logical %v1180, %v1186 : tensor<2x12x20xi32>
      %v1188 = stablehlo.or %v1184, %v1187 : tensor<2x12x20xi32>
      %v1189 = stablehlo.xor %v1181, %v1188 : tensor<2x12x20xi32>
      %v1190 = stablehlo.constant dense<3> : tensor<i32>
      %v1191 = stablehlo.add %v350, %v1190 : tensor<i32>
      %v1192 = stablehlo.broadcast_in_dim %v1056, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1193 = stablehlo.add %v1181, %v1192 : tensor<2x12x20xi32>
      %v1194 = stablehlo.broadcast_in_dim %v1191, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1195 = stablehlo.add %v1189, %v1194 : tensor<2x12x20xi32>
      %v1196 = stablehlo.add %v1193, %v1195 : tensor<2x12x20xi32>
      %v1197 = stablehlo.constant dense<17> : tensor<i32>
      %v1198 = stablehlo.broadcast_in_dim %v1197, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1199 = stablehlo.shift_left %v1195, %v1198 : tensor<2x12x20xi32>
      %v1200 = stablehlo.constant dense<15> : tensor<i32>
      %v1201 = stablehlo.broadcast_in_dim %v1200, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1202 = stablehlo.shift_right_logical %v1195, %v1201 : tensor<2x12x20xi32>
      %v1203 = stablehlo.or %v1199, %v1202 : tensor<2x12x20xi32>
      %v1204 = stablehlo.xor %v1196, %v1203 : tensor<2x12x20xi32>
      %v1205 = stablehlo.add %v1196, %v1204 : tensor<2x12x20xi32>
      %v1206 = stablehlo.constant dense<29> : tensor<i32>
      %v1207 = stablehlo.broadcast_in_dim %v1206, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1208 = stablehlo.shift_left %v1204, %v1207 : tensor<2x12x20xi32>
      %v1209 = stablehlo.constant dense<3> : tensor<i32>
      %v1210 = stablehlo.broadcast_in_dim %v1209, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1211 = stablehlo.shift_right_logical %v1204, %v1210 : tensor<2x12x20xi32>
      %v1212 = stablehlo.or %v1208, %v1211 : tensor<2x12x20xi32>
      %v1213 = stablehlo.xor %v1205, %v1212 : tensor<2x12x20xi32>
      %v1214 = stablehlo.add %v1205, %v1213 : tensor<2x12x20xi32>
      %v1215 = stablehlo.constant dense<16> : tensor<i32>
      %v1216 = stablehlo.broadcast_in_dim %v1215, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1217 = stablehlo.shift_left %v1213, %v1216 : tensor<2x12x20xi32>
      %v1218 = stablehlo.constant dense<16> : tensor<i32>
      %v1219 = stablehlo.broadcast_in_dim %v1218, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1220 = stablehlo.shift_right_logical %v1213, %v1219 : tensor<2x12x20xi32>
      %v1221 = stablehlo.or %v1217, %v1220 : tensor<2x12x20xi32>
      %v1222 = stablehlo.xor %v1214, %v1221 : tensor<2x12x20xi32>
      %v1223 = stablehlo.add %v1214, %v1222 : tensor<2x12x20xi32>
      %v1224 = stablehlo.constant dense<24> : tensor<i32>
      %v1225 = stablehlo.broadcast_in_dim %v1224, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1226 = stablehlo.shift_left %v1222, %v1225 : tensor<2x12x20xi32>
      %v1227 = stablehlo.constant dense<8> : tensor<i32>
      %v1228 = stablehlo.broadcast_in_dim %v1227, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1229 = stablehlo.shift_right_logical %v1222, %v1228 : tensor<2x12x20xi32>
      %v1230 = stablehlo.or %v1226, %v1229 : tensor<2x12x20xi32>
      %v1231 = stablehlo.xor %v1223, %v1230 : tensor<2x12x20xi32>
      %v1232 = stablehlo.constant dense<4> : tensor<i32>
      %v1233 = stablehlo.broadcast_in_dim %v1232, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1234 = stablehlo.add %v1061, %v1233 : tensor<2xi32>
      %v1235 = stablehlo.broadcast_in_dim %v350, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1236 = stablehlo.add %v1223, %v1235 : tensor<2x12x20xi32>
      %v1237 = stablehlo.broadcast_in_dim %v1234, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1238 = stablehlo.add %v1231, %v1237 : tensor<2x12x20xi32>
      %v1239 = stablehlo.add %v1236, %v1238 : tensor<2x12x20xi32>
      %v1240 = stablehlo.constant dense<13> : tensor<i32>
      %v1241 = stablehlo.broadcast_in_dim %v1240, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1242 = stablehlo.shift_left %v1238, %v1241 : tensor<2x12x20xi32>
      %v1243 = stablehlo.constant dense<19> : tensor<i32>
      %v1244 = stablehlo.broadcast_in_dim %v1243, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1245 = stablehlo.shift_right_logical %v1238, %v1244 : tensor<2x12x20xi32>
      %v1246 = stablehlo.or %v1242, %v1245 : tensor<2x12x20xi32>
      %v1247 = stablehlo.xor %v1239, %v1246 : tensor<2x12x20xi32>
      %v1248 = stablehlo.add %v1239, %v1247 : tensor<2x12x20xi32>
      %v1249 = stablehlo.constant dense<15> : tensor<i32>
      %v1250 = stablehlo.broadcast_in_dim %v1249, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1251 = stablehlo.shift_left %v1247, %v1250 : tensor<2x12x20xi32>
      %v1252 = stablehlo.constant dense<17> : tensor<i32>
      %v1253 = stablehlo.broadcast_in_dim %v1252, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1254 = stablehlo.shift_right_logical %v1247, %v1253 : tensor<2x12x20xi32>
      %v1255 = stablehlo.or %v1251, %v1254 : tensor<2x12x20xi32>
      %v1256 = stablehlo.xor %v1248, %v1255 : tensor<2x12x20xi32>
      %v1257 = stablehlo.add %v1248, %v1256 : tensor<2x12x20xi32>
      %v1258 = stablehlo.constant dense<26> : tensor<i32>
      %v1259 = stablehlo.broadcast_in_dim %v1258, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1260 = stablehlo.shift_left %v1256, %v1259 : tensor<2x12x20xi32>
      %v1261 = stablehlo.constant dense<6> : tensor<i32>
      %v1262 = stablehlo.broadcast_in_dim %v1261, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1263 = stablehlo.shift_right_logical %v1256, %v1262 : tensor<2x12x20xi32>
      %v1264 = stablehlo.or %v1260, %v1263 : tensor<2x12x20xi32>
      %v1265 = stablehlo.xor %v1257, %v1264 : tensor<2x12x20xi32>
      %v1266 = stablehlo.add %v1257, %v1265 : tensor<2x12x20xi32>
      %v1267 = stablehlo.constant dense<6> : tensor<i32>
      %v1268 = stablehlo.broadcast_in_dim %v1267, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1269 = stablehlo.shift_left %v1265, %v1268 : tensor<2x12x20xi32>
      %v1270 = stablehlo.constant dense<26> : tensor<i32>
      %v1271 = stablehlo.broadcast_in_dim %v1270, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1272 = stablehlo.shift_right_logical %v1265, %v1271 : tensor<2x12x20xi32>
      %v1273 = stablehlo.or %v1269, %v1272 : tensor<2x12x20xi32>
      %v1274 = stablehlo.xor %v1266, %v1273 : tensor<2x12x20xi32>
      %v1275 = stablehlo.constant dense<5> : tensor<i32>
      %v1276 = stablehlo.broadcast_in_dim %v1275, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1277 = stablehlo.add %v1056, %v1276 : tensor<2xi32>
      %v1278 = stablehlo.broadcast_in_dim %v1061, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1279 = stablehlo.add %v1266, %v1278 : tensor<2x12x20xi32>
      %v1280 = stablehlo.broadcast_in_dim %v1277, dims = [0] : (tensor<2xi32>) -> tensor<2x12x20xi32>
      %v1281 = stablehlo.add %v1274, %v1280 : tensor<2x12x20xi32>
      %v1282 = stablehlo.xor %v1279, %v1281 : tensor<2x12x20xi32>
      %v1283 = stablehlo.constant dense<9> : tensor<i32>
      %v1284 = stablehlo.broadcast_in_dim %v1283, dims = [] : (tensor<i32>) -> tensor<2x12x20xi32>
      %v1285 = stablehlo.shift_right_logical %v1282, %v1284 : tensor<2x12x20xi32>
      %v1286 = stablehlo.convert %v1285 : (tensor<2x12x20xi32>) -> tensor<2x12x20xf32>
      %v1287 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v1288 = stablehlo.broadcast_in_dim %v1287, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v1289 = stablehlo.add %v1286, %v1288 : tensor<2x12x20xf32>
      %v1290 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
      %v1291 = stablehlo.broadcast_in_dim %v1290, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v1292 = stablehlo.multiply %v1289, %v1291 : tensor<2x12x20xf32>
      %v1293 = stablehlo.broadcast_in_dim %v172, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v1294 = stablehlo.multiply %v1293, %v1292 : tensor<2x12x20xf32>
      %v1295 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v1296 = stablehlo.subtract %v1294, %v1295 : tensor<2x12x20xf32>
      %v1297 = "chlo.erf_inv"(%v1296) : (tensor<2x12x20xf32>) -> tensor<2x12x20xf32>
      %v1298 = stablehlo.broadcast_in_dim %v344, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v1299 = stablehlo.multiply %v1297, %v1298 : tensor<2x12x20xf32>
      %v1300 = stablehlo.concatenate %v838, %v1299, dim = 2 : (tensor<2x12x20xf32>, tensor<2x12x20xf32>) -> tensor<2x12x40xf32>
      %v1301 = stablehlo.iota dim = 0 : tensor<34xi32>
      %v1302 = stablehlo.constant dense<0> : tensor<i32>
      %v1303 = stablehlo.constant dense<67> : tensor<i32>
      %v1304 = stablehlo.partition_id : tensor<ui32>
      %v1305 = stablehlo.convert %v1304 : (tensor<ui32>) -> tensor<i32>
      %v1306 = stablehlo.constant dense<1> : tensor<i32>
      %v1307 = stablehlo.divide %v1305, %v1306 : tensor<i32>
      %v1308 = stablehlo.constant dense<2> : tensor<i32>
      %v1309 = stablehlo.remainder %v1307, %v1308 : tensor<i32>
      %v1310 = stablehlo.constant dense<34> : tensor<i32>
      %v1311 = stablehlo.multiply %v1309, %v1310 : tensor<i32>
      %v1312 = stablehlo.add %v1302, %v1311 : tensor<i32>
      %v1313 = stablehlo.constant dense<34> : tensor<i32>
      %v1314 = stablehlo.add %v1312, %v1313 : tensor<i32>
      %v1315 = stablehlo.minimum %v1303, %v1314 : tensor<i32>
      %v1316 = stablehlo.broadcast_in_dim %v1312, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v1317 = stablehlo.add %v1301, %v1316 : tensor<34xi32>
      %v1318 = stablehlo.broadcast_in_dim %v1317, dims = [0] : (tensor<34xi32>) -> tensor<34x12xi32>
      %v1319 = stablehlo.xor %v170, %v171 : tensor<i32>
      %v1320 = stablehlo.constant dense<466688986> : tensor<i32>
      %v1321 = stablehlo.xor %v1319, %v1320 : tensor<i32>
      %v1322 = stablehlo.broadcast_in_dim %v170, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1323 = stablehlo.add %v1318, %v1322 : tensor<34x12xi32>
      %v1324 = stablehlo.broadcast_in_dim %v171, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1325 = stablehlo.add %v595, %v1324 : tensor<12xi32>
      %v1326 = stablehlo.broadcast_in_dim %v1325, dims = [1] : (tensor<12xi32>) -> tensor<34x12xi32>
      %v1327 = stablehlo.add %v1323, %v1326 : tensor<34x12xi32>
      %v1328 = stablehlo.constant dense<13> : tensor<i32>
      %v1329 = stablehlo.broadcast_in_dim %v1328, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1330 = stablehlo.shift_left %v1325, %v1329 : tensor<12xi32>
      %v1331 = stablehlo.constant dense<19> : tensor<i32>
      %v1332 = stablehlo.broadcast_in_dim %v1331, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1333 = stablehlo.shift_right_logical %v1325, %v1332 : tensor<12xi32>
      %v1334 = stablehlo.or %v1330, %v1333 : tensor<12xi32>
      %v1335 = stablehlo.broadcast_in_dim %v1334, dims = [1] : (tensor<12xi32>) -> tensor<34x12xi32>
      %v1336 = stablehlo.xor %v1327, %v1335 : tensor<34x12xi32>
      %v1337 = stablehlo.add %v1327, %v1336 : tensor<34x12xi32>
      %v1338 = stablehlo.constant dense<15> : tensor<i32>
      %v1339 = stablehlo.broadcast_in_dim %v1338, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1340 = stablehlo.shift_left %v1336, %v1339 : tensor<34x12xi32>
      %v1341 = stablehlo.constant dense<17> : tensor<i32>
      %v1342 = stablehlo.broadcast_in_dim %v1341, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1343 = stablehlo.shift_right_logical %v1336, %v1342 : tensor<34x12xi32>
      %v1344 = stablehlo.or %v1340, %v1343 : tensor<34x12xi32>
      %v1345 = stablehlo.xor %v1337, %v1344 : tensor<34x12xi32>
      %v1346 = stablehlo.add %v1337, %v1345 : tensor<34x12xi32>
      %v1347 = stablehlo.constant dense<26> : tensor<i32>
      %v1348 = stablehlo.broadcast_in_dim %v1347, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1349 = stablehlo.shift_left %v1345, %v1348 : tensor<34x12xi32>
      %v1350 = stablehlo.constant dense<6> : tensor<i32>
      %v1351 = stablehlo.broadcast_in_dim %v1350, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1352 = stablehlo.shift_right_logical %v1345, %v1351 : tensor<34x12xi32>
      %v1353 = stablehlo.or %v1349, %v1352 : tensor<34x12xi32>
      %v1354 = stablehlo.xor %v1346, %v1353 : tensor<34x12xi32>
      %v1355 = stablehlo.add %v1346, %v1354 : tensor<34x12xi32>
      %v1356 = stablehlo.constant dense<6> : tensor<i32>
      %v1357 = stablehlo.broadcast_in_dim %v1356, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1358 = stablehlo.shift_left %v1354, %v1357 : tensor<34x12xi32>
      %v1359 = stablehlo.constant dense<26> : tensor<i32>
      %v1360 = stablehlo.broadcast_in_dim %v1359, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1361 = stablehlo.shift_right_logical %v1354, %v1360 : tensor<34x12xi32>
      %v1362 = stablehlo.or %v1358, %v1361 : tensor<34x12xi32>
      %v1363 = stablehlo.xor %v1355, %v1362 : tensor<34x12xi32>
      %v1364 = stablehlo.constant dense<1> : tensor<i32>
      %v1365 = stablehlo.add %v1321, %v1364 : tensor<i32>
      %v1366 = stablehlo.broadcast_in_dim %v171, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1367 = stablehlo.add %v1355, %v1366 : tensor<34x12xi32>
      %v1368 = stablehlo.broadcast_in_dim %v1365, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1369 = stablehlo.add %v1363, %v1368 : tensor<34x12xi32>
      %v1370 = stablehlo.add %v1367, %v1369 : tensor<34x12xi32>
      %v1371 = stablehlo.constant dense<17> : tensor<i32>
      %v1372 = stablehlo.broadcast_in_dim %v1371, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1373 = stablehlo.shift_left %v1369, %v1372 : tensor<34x12xi32>
      %v1374 = stablehlo.constant dense<15> : tensor<i32>
      %v1375 = stablehlo.broadcast_in_dim %v1374, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1376 = stablehlo.shift_right_logical %v1369, %v1375 : tensor<34x12xi32>
      %v1377 = stablehlo.or %v1373, %v1376 : tensor<34x12xi32>
      %v1378 = stablehlo.xor %v1370, %v1377 : tensor<34x12xi32>
      %v1379 = stablehlo.add %v1370, %v1378 : tensor<34x12xi32>
      %v1380 = stablehlo.constant dense<29> : tensor<i32>
      %v1381 = stablehlo.broadcast_in_dim %v1380, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1382 = stablehlo.shift_left %v1378, %v1381 : tensor<34x12xi32>
      %v1383 = stablehlo.constant dense<3> : tensor<i32>
      %v1384 = stablehlo.broadcast_in_dim %v1383, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1385 = stablehlo.shift_right_logical %v1378, %v1384 : tensor<34x12xi32>
      %v1386 = stablehlo.or %v1382, %v1385 : tensor<34x12xi32>
      %v1387 = stablehlo.xor %v1379, %v1386 : tensor<34x12xi32>
      %v1388 = stablehlo.add %v1379, %v1387 : tensor<34x12xi32>
      %v1389 = stablehlo.constant dense<16> : tensor<i32>
      %v1390 = stablehlo.broadcast_in_dim %v1389, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1391 = stablehlo.shift_left %v1387, %v1390 : tensor<34x12xi32>
      %v1392 = stablehlo.constant dense<16> : tensor<i32>
      %v1393 = stablehlo.broadcast_in_dim %v1392, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1394 = stablehlo.shift_right_logical %v1387, %v1393 : tensor<34x12xi32>
      %v1395 = stablehlo.or %v1391, %v1394 : tensor<34x12xi32>
      %v1396 = stablehlo.xor %v1388, %v1395 : tensor<34x12xi32>
      %v1397 = stablehlo.add %v1388, %v1396 : tensor<34x12xi32>
      %v1398 = stablehlo.constant dense<24> : tensor<i32>
      %v1399 = stablehlo.broadcast_in_dim %v1398, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1400 = stablehlo.shift_left %v1396, %v1399 : tensor<34x12xi32>
      %v1401 = stablehlo.constant dense<8> : tensor<i32>
      %v1402 = stablehlo.broadcast_in_dim %v1401, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1403 = stablehlo.shift_right_logical %v1396, %v1402 : tensor<34x12xi32>
      %v1404 = stablehlo.or %v1400, %v1403 : tensor<34x12xi32>
      %v1405 = stablehlo.xor %v1397, %v1404 : tensor<34x12xi32>
      %v1406 = stablehlo.constant dense<2> : tensor<i32>
      %v1407 = stablehlo.add %v170, %v1406 : tensor<i32>
      %v1408 = stablehlo.broadcast_in_dim %v1321, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1409 = stablehlo.add %v1397, %v1408 : tensor<34x12xi32>
      %v1410 = stablehlo.broadcast_in_dim %v1407, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1411 = stablehlo.add %v1405, %v1410 : tensor<34x12xi32>
      %v1412 = stablehlo.add %v1409, %v1411 : tensor<34x12xi32>
      %v1413 = stablehlo.constant dense<13> : tensor<i32>
      %v1414 = stablehlo.broadcast_in_dim %v1413, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1415 = stablehlo.shift_left %v1411, %v1414 : tensor<34x12xi32>
      %v1416 = stablehlo.constant dense<19> : tensor<i32>
      %v1417 = stablehlo.broadcast_in_dim %v1416, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1418 = stablehlo.shift_right_logical %v1411, %v1417 : tensor<34x12xi32>
      %v1419 = stablehlo.or %v1415, %v1418 : tensor<34x12xi32>
      %v1420 = stablehlo.xor %v1412, %v1419 : tensor<34x12xi32>
      %v1421 = stablehlo.add %v1412, %v1420 : tensor<34x12xi32>
      %v1422 = stablehlo.constant dense<15> : tensor<i32>
      %v1423 = stablehlo.broadcast_in_dim %v1422, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1424 = stablehlo.shift_left %v1420, %v1423 : tensor<34x12xi32>
      %v1425 = stablehlo.constant dense<17> : tensor<i32>
      %v1426 = stablehlo.broadcast_in_dim %v1425, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1427 = stablehlo.shift_right_logical %v1420, %v1426 : tensor<34x12xi32>
      %v1428 = stablehlo.or %v1424, %v1427 : tensor<34x12xi32>
      %v1429 = stablehlo.xor %v1421, %v1428 : tensor<34x12xi32>
      %v1430 = stablehlo.add %v1421, %v1429 : tensor<34x12xi32>
      %v1431 = stablehlo.constant dense<26> : tensor<i32>
      %v1432 = stablehlo.broadcast_in_dim %v1431, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1433 = stablehlo.shift_left %v1429, %v1432 : tensor<34x12xi32>
      %v1434 = stablehlo.constant dense<6> : tensor<i32>
      %v1435 = stablehlo.broadcast_in_dim %v1434, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1436 = stablehlo.shift_right_logical %v1429, %v1435 : tensor<34x12xi32>
      %v1437 = stablehlo.or %v1433, %v1436 : tensor<34x12xi32>
      %v1438 = stablehlo.xor %v1430, %v1437 : tensor<34x12xi32>
      %v1439 = stablehlo.add %v1430, %v1438 : tensor<34x12xi32>
      %v1440 = stablehlo.constant dense<6> : tensor<i32>
      %v1441 = stablehlo.broadcast_in_dim %v1440, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1442 = stablehlo.shift_left %v1438, %v1441 : tensor<34x12xi32>
      %v1443 = stablehlo.constant dense<26> : tensor<i32>
      %v1444 = stablehlo.broadcast_in_dim %v1443, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1445 = stablehlo.shift_right_logical %v1438, %v1444 : tensor<34x12xi32>
      %v1446 = stablehlo.or %v1442, %v1445 : tensor<34x12xi32>
      %v1447 = stablehlo.xor %v1439, %v1446 : tensor<34x12xi32>
      %v1448 = stablehlo.constant dense<3> : tensor<i32>
      %v1449 = stablehlo.add %v171, %v1448 : tensor<i32>
      %v1450 = stablehlo.broadcast_in_dim %v170, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1451 = stablehlo.add %v1439, %v1450 : tensor<34x12xi32>
      %v1452 = stablehlo.broadcast_in_dim %v1449, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1453 = stablehlo.add %v1447, %v1452 : tensor<34x12xi32>
      %v1454 = stablehlo.add %v1451, %v1453 : tensor<34x12xi32>
      %v1455 = stablehlo.constant dense<17> : tensor<i32>
      %v1456 = stablehlo.broadcast_in_dim %v1455, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1457 = stablehlo.shift_left %v1453, %v1456 : tensor<34x12xi32>
      %v1458 = stablehlo.constant dense<15> : tensor<i32>
      %v1459 = stablehlo.broadcast_in_dim %v1458, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1460 = stablehlo.shift_right_logical %v1453, %v1459 : tensor<34x12xi32>
      %v1461 = stablehlo.or %v1457, %v1460 : tensor<34x12xi32>
      %v1462 = stablehlo.xor %v1454, %v1461 : tensor<34x12xi32>
      %v1463 = stablehlo.add %v1454, %v1462 : tensor<34x12xi32>
      %v1464 = stablehlo.constant dense<29> : tensor<i32>
      %v1465 = stablehlo.broadcast_in_dim %v1464, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1466 = stablehlo.shift_left %v1462, %v1465 : tensor<34x12xi32>
      %v1467 = stablehlo.constant dense<3> : tensor<i32>
      %v1468 = stablehlo.broadcast_in_dim %v1467, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1469 = stablehlo.shift_right_logical %v1462, %v1468 : tensor<34x12xi32>
      %v1470 = stablehlo.or %v1466, %v1469 : tensor<34x12xi32>
      %v1471 = stablehlo.xor %v1463, %v1470 : tensor<34x12xi32>
      %v1472 = stablehlo.add %v1463, %v1471 : tensor<34x12xi32>
      %v1473 = stablehlo.constant dense<16> : tensor<i32>
      %v1474 = stablehlo.broadcast_in_dim %v1473, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1475 = stablehlo.shift_left %v1471, %v1474 : tensor<34x12xi32>
      %v1476 = stablehlo.constant dense<16> : tensor<i32>
      %v1477 = stablehlo.broadcast_in_dim %v1476, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1478 = stablehlo.shift_right_logical %v1471, %v1477 : tensor<34x12xi32>
      %v1479 = stablehlo.or %v1475, %v1478 : tensor<34x12xi32>
      %v1480 = stablehlo.xor %v1472, %v1479 : tensor<34x12xi32>
      %v1481 = stablehlo.add %v1472, %v1480 : tensor<34x12xi32>
      %v1482 = stablehlo.constant dense<24> : tensor<i32>
      %v1483 = stablehlo.broadcast_in_dim %v1482, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1484 = stablehlo.shift_left %v1480, %v1483 : tensor<34x12xi32>
      %v1485 = stablehlo.constant dense<8> : tensor<i32>
      %v1486 = stablehlo.broadcast_in_dim %v1485, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1487 = stablehlo.shift_right_logical %v1480, %v1486 : tensor<34x12xi32>
      %v1488 = stablehlo.or %v1484, %v1487 : tensor<34x12xi32>
      %v1489 = stablehlo.xor %v1481, %v1488 : tensor<34x12xi32>
      %v1490 = stablehlo.constant dense<4> : tensor<i32>
      %v1491 = stablehlo.add %v1321, %v1490 : tensor<i32>
      %v1492 = stablehlo.broadcast_in_dim %v171, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1493 = stablehlo.add %v1481, %v1492 : tensor<34x12xi32>
      %v1494 = stablehlo.broadcast_in_dim %v1491, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1495 = stablehlo.add %v1489, %v1494 : tensor<34x12xi32>
      %v1496 = stablehlo.add %v1493, %v1495 : tensor<34x12xi32>
      %v1497 = stablehlo.constant dense<13> : tensor<i32>
      %v1498 = stablehlo.broadcast_in_dim %v1497, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1499 = stablehlo.shift_left %v1495, %v1498 : tensor<34x12xi32>
      %v1500 = stablehlo.constant dense<19> : tensor<i32>
      %v1501 = stablehlo.broadcast_in_dim %v1500, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1502 = stablehlo.shift_right_logical %v1495, %v1501 : tensor<34x12xi32>
      %v1503 = stablehlo.or %v1499, %v1502 : tensor<34x12xi32>
      %v1504 = stablehlo.xor %v1496, %v1503 : tensor<34x12xi32>
      %v1505 = stablehlo.add %v1496, %v1504 : tensor<34x12xi32>
      %v1506 = stablehlo.constant dense<15> : tensor<i32>
      %v1507 = stablehlo.broadcast_in_dim %v1506, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1508 = stablehlo.shift_left %v1504, %v1507 : tensor<34x12xi32>
      %v1509 = stablehlo.constant dense<17> : tensor<i32>
      %v1510 = stablehlo.broadcast_in_dim %v1509, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1511 = stablehlo.shift_right_logical %v1504, %v1510 : tensor<34x12xi32>
      %v1512 = stablehlo.or %v1508, %v1511 : tensor<34x12xi32>
      %v1513 = stablehlo.xor %v1505, %v1512 : tensor<34x12xi32>
      %v1514 = stablehlo.add %v1505, %v1513 : tensor<34x12xi32>
      %v1515 = stablehlo.constant dense<26> : tensor<i32>
      %v1516 = stablehlo.broadcast_in_dim %v1515, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1517 = stablehlo.shift_left %v1513, %v1516 : tensor<34x12xi32>
      %v1518 = stablehlo.constant dense<6> : tensor<i32>
      %v1519 = stablehlo.broadcast_in_dim %v1518, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1520 = stablehlo.shift_right_logical %v1513, %v1519 : tensor<34x12xi32>
      %v1521 = stablehlo.or %v1517, %v1520 : tensor<34x12xi32>
      %v1522 = stablehlo.xor %v1514, %v1521 : tensor<34x12xi32>
      %v1523 = stablehlo.add %v1514, %v1522 : tensor<34x12xi32>
      %v1524 = stablehlo.constant dense<6> : tensor<i32>
      %v1525 = stablehlo.broadcast_in_dim %v1524, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1526 = stablehlo.shift_left %v1522, %v1525 : tensor<34x12xi32>
      %v1527 = stablehlo.constant dense<26> : tensor<i32>
      %v1528 = stablehlo.broadcast_in_dim %v1527, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1529 = stablehlo.shift_right_logical %v1522, %v1528 : tensor<34x12xi32>
      %v1530 = stablehlo.or %v1526, %v1529 : tensor<34x12xi32>
      %v1531 = stablehlo.xor %v1523, %v1530 : tensor<34x12xi32>
      %v1532 = stablehlo.constant dense<5> : tensor<i32>
      %v1533 = stablehlo.add %v170, %v1532 : tensor<i32>
      %v1534 = stablehlo.broadcast_in_dim %v1321, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1535 = stablehlo.add %v1523, %v1534 : tensor<34x12xi32>
      %v1536 = stablehlo.broadcast_in_dim %v1533, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1537 = stablehlo.add %v1531, %v1536 : tensor<34x12xi32>
      %v1538 = stablehlo.xor %v1535, %v1537 : tensor<34x12xi32>
      %v1539 = stablehlo.constant dense<9> : tensor<i32>
      %v1540 = stablehlo.broadcast_in_dim %v1539, dims = [] : (tensor<i32>) -> tensor<34x12xi32>
      %v1541 = stablehlo.shift_right_logical %v1538, %v1540 : tensor<34x12xi32>
      %v1542 = stablehlo.convert %v1541 : (tensor<34x12xi32>) -> tensor<34x12xf32>
      %v1543 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v1544 = stablehlo.broadcast_in_dim %v1543, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1545 = stablehlo.add %v1542, %v1544 : tensor<34x12xf32>
      %v1546 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
      %v1547 = stablehlo.broadcast_in_dim %v1546, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1548 = stablehlo.multiply %v1545, %v1547 : tensor<34x12xf32>
      %v1549 = stablehlo.broadcast_in_dim %v172, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1550 = stablehlo.multiply %v1549, %v1548 : tensor<34x12xf32>
      %v1551 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1552 = stablehlo.subtract %v1550, %v1551 : tensor<34x12xf32>
      %v1553 = "chlo.erf_inv"(%v1552) : (tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1554 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1555 = stablehlo.multiply %v1553, %v1554 : tensor<34x12xf32>
      %v1556 = stablehlo.broadcast_in_dim %v1317, dims = [1] : (tensor<34xi32>) -> tensor<12x34xi32>
      %v1557 = stablehlo.xor %v342, %v343 : tensor<i32>
      %v1558 = stablehlo.constant dense<466688986> : tensor<i32>
      %v1559 = stablehlo.xor %v1557, %v1558 : tensor<i32>
      %v1560 = stablehlo.broadcast_in_dim %v342, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1561 = stablehlo.add %v1556, %v1560 : tensor<12x34xi32>
      %v1562 = stablehlo.broadcast_in_dim %v343, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1563 = stablehlo.add %v595, %v1562 : tensor<12xi32>
      %v1564 = stablehlo.broadcast_in_dim %v1563, dims = [0] : (tensor<12xi32>) -> tensor<12x34xi32>
      %v1565 = stablehlo.add %v1561, %v1564 : tensor<12x34xi32>
      %v1566 = stablehlo.constant dense<13> : tensor<i32>
      %v1567 = stablehlo.broadcast_in_dim %v1566, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1568 = stablehlo.shift_left %v1563, %v1567 : tensor<12xi32>
      %v1569 = stablehlo.constant dense<19> : tensor<i32>
      %v1570 = stablehlo.broadcast_in_dim %v1569, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v1571 = stablehlo.shift_right_logical %v1563, %v1570 : tensor<12xi32>
      %v1572 = stablehlo.or %v1568, %v1571 : tensor<12xi32>
      %v1573 = stablehlo.broadcast_in_dim %v1572, dims = [0] : (tensor<12xi32>) -> tensor<12x34xi32>
      %v1574 = stablehlo.xor %v1565, %v1573 : tensor<12x34xi32>
      %v1575 = stablehlo.add %v1565, %v1574 : tensor<12x34xi32>
      %v1576 = stablehlo.constant dense<15> : tensor<i32>
      %v1577 = stablehlo.broadcast_in_dim %v1576, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1578 = stablehlo.shift_left %v1574, %v1577 : tensor<12x34xi32>
      %v1579 = stablehlo.constant dense<17> : tensor<i32>
      %v1580 = stablehlo.broadcast_in_dim %v1579, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1581 = stablehlo.shift_right_logical %v1574, %v1580 : tensor<12x34xi32>
      %v1582 = stablehlo.or %v1578, %v1581 : tensor<12x34xi32>
      %v1583 = stablehlo.xor %v1575, %v1582 : tensor<12x34xi32>
      %v1584 = stablehlo.add %v1575, %v1583 : tensor<12x34xi32>
      %v1585 = stablehlo.constant dense<26> : tensor<i32>
      %v1586 = stablehlo.broadcast_in_dim %v1585, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1587 = stablehlo.shift_left %v1583, %v1586 : tensor<12x34xi32>
      %v1588 = stablehlo.constant dense<6> : tensor<i32>
      %v1589 = stablehlo.broadcast_in_dim %v1588, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1590 = stablehlo.shift_right_logical %v1583, %v1589 : tensor<12x34xi32>
      %v1591 = stablehlo.or %v1587, %v1590 : tensor<12x34xi32>
      %v1592 = stablehlo.xor %v1584, %v1591 : tensor<12x34xi32>
      %v1593 = stablehlo.add %v1584, %v1592 : tensor<12x34xi32>
      %v1594 = stablehlo.constant dense<6> : tensor<i32>
      %v1595 = stablehlo.broadcast_in_dim %v1594, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1596 = stablehlo.shift_left %v1592, %v1595 : tensor<12x34xi32>
      %v1597 = stablehlo.constant dense<26> : tensor<i32>
      %v1598 = stablehlo.broadcast_in_dim %v1597, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1599 = stablehlo.shift_right_logical %v1592, %v1598 : tensor<12x34xi32>
      %v1600 = stablehlo.or %v1596, %v1599 : tensor<12x34xi32>
      %v1601 = stablehlo.xor %v1593, %v1600 : tensor<12x34xi32>
      %v1602 = stablehlo.constant dense<1> : tensor<i32>
      %v1603 = stablehlo.add %v1559, %v1602 : tensor<i32>
      %v1604 = stablehlo.broadcast_in_dim %v343, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1605 = stablehlo.add %v1593, %v1604 : tensor<12x34xi32>
      %v1606 = stablehlo.broadcast_in_dim %v1603, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1607 = stablehlo.add %v1601, %v1606 : tensor<12x34xi32>
      %v1608 = stablehlo.add %v1605, %v1607 : tensor<12x34xi32>
      %v1609 = stablehlo.constant dense<17> : tensor<i32>
      %v1610 = stablehlo.broadcast_in_dim %v1609, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1611 = stablehlo.shift_left %v1607, %v1610 : tensor<12x34xi32>
      %v1612 = stablehlo.constant dense<15> : tensor<i32>
      %v1613 = stablehlo.broadcast_in_dim %v1612, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1614 = stablehlo.shift_right_logical %v1607, %v1613 : tensor<12x34xi32>
      %v1615 = stablehlo.or %v1611, %v1614 : tensor<12x34xi32>
      %v1616 = stablehlo.xor %v1608, %v1615 : tensor<12x34xi32>
      %v1617 = stablehlo.add %v1608, %v1616 : tensor<12x34xi32>
      %v1618 = stablehlo.constant dense<29> : tensor<i32>
      %v1619 = stablehlo.broadcast_in_dim %v1618, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1620 = stablehlo.shift_left %v1616, %v1619 : tensor<12x34xi32>
      %v1621 = stablehlo.constant dense<3> : tensor<i32>
      %v1622 = stablehlo.broadcast_in_dim %v1621, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1623 = stablehlo.shift_right_logical %v1616, %v1622 : tensor<12x34xi32>
      %v1624 = stablehlo.or %v1620, %v1623 : tensor<12x34xi32>
      %v1625 = stablehlo.xor %v1617, %v1624 : tensor<12x34xi32>
      %v1626 = stablehlo.add %v1617, %v1625 : tensor<12x34xi32>
      %v1627 = stablehlo.constant dense<16> : tensor<i32>
      %v1628 = stablehlo.broadcast_in_dim %v1627, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1629 = stablehlo.shift_left %v1625, %v1628 : tensor<12x34xi32>
      %v1630 = stablehlo.constant dense<16> : tensor<i32>
      %v1631 = stablehlo.broadcast_in_dim %v1630, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1632 = stablehlo.shift_right_logical %v1625, %v1631 : tensor<12x34xi32>
      %v1633 = stablehlo.or %v1629, %v1632 : tensor<12x34xi32>
      %v1634 = stablehlo.xor %v1626, %v1633 : tensor<12x34xi32>
      %v1635 = stablehlo.add %v1626, %v1634 : tensor<12x34xi32>
      %v1636 = stablehlo.constant dense<24> : tensor<i32>
      %v1637 = stablehlo.broadcast_in_dim %v1636, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1638 = stablehlo.shift_left %v1634, %v1637 : tensor<12x34xi32>
      %v1639 = stablehlo.constant dense<8> : tensor<i32>
      %v1640 = stablehlo.broadcast_in_dim %v1639, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1641 = stablehlo.shift_right_logical %v1634, %v1640 : tensor<12x34xi32>
      %v1642 = stablehlo.or %v1638, %v1641 : tensor<12x34xi32>
      %v1643 = stablehlo.xor %v1635, %v1642 : tensor<12x34xi32>
      %v1644 = stablehlo.constant dense<2> : tensor<i32>
      %v1645 = stablehlo.add %v342, %v1644 : tensor<i32>
      %v1646 = stablehlo.broadcast_in_dim %v1559, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1647 = stablehlo.add %v1635, %v1646 : tensor<12x34xi32>
      %v1648 = stablehlo.broadcast_in_dim %v1645, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1649 = stablehlo.add %v1643, %v1648 : tensor<12x34xi32>
      %v1650 = stablehlo.add %v1647, %v1649 : tensor<12x34xi32>
      %v1651 = stablehlo.constant dense<13> : tensor<i32>
      %v1652 = stablehlo.broadcast_in_dim %v1651, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1653 = stablehlo.shift_left %v1649, %v1652 : tensor<12x34xi32>
      %v1654 = stablehlo.constant dense<19> : tensor<i32>
      %v1655 = stablehlo.broadcast_in_dim %v1654, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1656 = stablehlo.shift_right_logical %v1649, %v1655 : tensor<12x34xi32>
      %v1657 = stablehlo.or %v1653, %v1656 : tensor<12x34xi32>
      %v1658 = stablehlo.xor %v1650, %v1657 : tensor<12x34xi32>
      %v1659 = stablehlo.add %v1650, %v1658 : tensor<12x34xi32>
      %v1660 = stablehlo.constant dense<15> : tensor<i32>
      %v1661 = stablehlo.broadcast_in_dim %v1660, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1662 = stablehlo.shift_left %v1658, %v1661 : tensor<12x34xi32>
      %v1663 = stablehlo.constant dense<17> : tensor<i32>
      %v1664 = stablehlo.broadcast_in_dim %v1663, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1665 = stablehlo.shift_right_logical %v1658, %v1664 : tensor<12x34xi32>
      %v1666 = stablehlo.or %v1662, %v1665 : tensor<12x34xi32>
      %v1667 = stablehlo.xor %v1659, %v1666 : tensor<12x34xi32>
      %v1668 = stablehlo.add %v1659, %v1667 : tensor<12x34xi32>
      %v1669 = stablehlo.constant dense<26> : tensor<i32>
      %v1670 = stablehlo.broadcast_in_dim %v1669, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1671 = stablehlo.shift_left %v1667, %v1670 : tensor<12x34xi32>
      %v1672 = stablehlo.constant dense<6> : tensor<i32>
      %v1673 = stablehlo.broadcast_in_dim %v1672, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1674 = stablehlo.shift_right_logical %v1667, %v1673 : tensor<12x34xi32>
      %v1675 = stablehlo.or %v1671, %v1674 : tensor<12x34xi32>
      %v1676 = stablehlo.xor %v1668, %v1675 : tensor<12x34xi32>
      %v1677 = stablehlo.add %v1668, %v1676 : tensor<12x34xi32>
      %v1678 = stablehlo.constant dense<6> : tensor<i32>
      %v1679 = stablehlo.broadcast_in_dim %v1678, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1680 = stablehlo.shift_left %v1676, %v1679 : tensor<12x34xi32>
      %v1681 = stablehlo.constant dense<26> : tensor<i32>
      %v1682 = stablehlo.broadcast_in_dim %v1681, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1683 = stablehlo.shift_right_logical %v1676, %v1682 : tensor<12x34xi32>
      %v1684 = stablehlo.or %v1680, %v1683 : tensor<12x34xi32>
      %v1685 = stablehlo.xor %v1677, %v1684 : tensor<12x34xi32>
      %v1686 = stablehlo.constant dense<3> : tensor<i32>
      %v1687 = stablehlo.add %v343, %v1686 : tensor<i32>
      %v1688 = stablehlo.broadcast_in_dim %v342, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1689 = stablehlo.add %v1677, %v1688 : tensor<12x34xi32>
      %v1690 = stablehlo.broadcast_in_dim %v1687, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1691 = stablehlo.add %v1685, %v1690 : tensor<12x34xi32>
      %v1692 = stablehlo.add %v1689, %v1691 : tensor<12x34xi32>
      %v1693 = stablehlo.constant dense<17> : tensor<i32>
      %v1694 = stablehlo.broadcast_in_dim %v1693, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1695 = stablehlo.shift_left %v1691, %v1694 : tensor<12x34xi32>
      %v1696 = stablehlo.constant dense<15> : tensor<i32>
      %v1697 = stablehlo.broadcast_in_dim %v1696, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1698 = stablehlo.shift_right_logical %v1691, %v1697 : tensor<12x34xi32>
      %v1699 = stablehlo.or %v1695, %v1698 : tensor<12x34xi32>
      %v1700 = stablehlo.xor %v1692, %v1699 : tensor<12x34xi32>
      %v1701 = stablehlo.add %v1692, %v1700 : tensor<12x34xi32>
      %v1702 = stablehlo.constant dense<29> : tensor<i32>
      %v1703 = stablehlo.broadcast_in_dim %v1702, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1704 = stablehlo.shift_left %v1700, %v1703 : tensor<12x34xi32>
      %v1705 = stablehlo.constant dense<3> : tensor<i32>
      %v1706 = stablehlo.broadcast_in_dim %v1705, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1707 = stablehlo.shift_right_logical %v1700, %v1706 : tensor<12x34xi32>
      %v1708 = stablehlo.or %v1704, %v1707 : tensor<12x34xi32>
      %v1709 = stablehlo.xor %v1701, %v1708 : tensor<12x34xi32>
      %v1710 = stablehlo.add %v1701, %v1709 : tensor<12x34xi32>
      %v1711 = stablehlo.constant dense<16> : tensor<i32>
      %v1712 = stablehlo.broadcast_in_dim %v1711, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1713 = stablehlo.shift_left %v1709, %v1712 : tensor<12x34xi32>
      %v1714 = stablehlo.constant dense<16> : tensor<i32>
      %v1715 = stablehlo.broadcast_in_dim %v1714, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1716 = stablehlo.shift_right_logical %v1709, %v1715 : tensor<12x34xi32>
      %v1717 = stablehlo.or %v1713, %v1716 : tensor<12x34xi32>
      %v1718 = stablehlo.xor %v1710, %v1717 : tensor<12x34xi32>
      %v1719 = stablehlo.add %v1710, %v1718 : tensor<12x34xi32>
      %v1720 = stablehlo.constant dense<24> : tensor<i32>
      %v1721 = stablehlo.broadcast_in_dim %v1720, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1722 = stablehlo.shift_left %v1718, %v1721 : tensor<12x34xi32>
      %v1723 = stablehlo.constant dense<8> : tensor<i32>
      %v1724 = stablehlo.broadcast_in_dim %v1723, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1725 = stablehlo.shift_right_logical %v1718, %v1724 : tensor<12x34xi32>
      %v1726 = stablehlo.or %v1722, %v1725 : tensor<12x34xi32>
      %v1727 = stablehlo.xor %v1719, %v1726 : tensor<12x34xi32>
      %v1728 = stablehlo.constant dense<4> : tensor<i32>
      %v1729 = stablehlo.add %v1559, %v1728 : tensor<i32>
      %v1730 = stablehlo.broadcast_in_dim %v343, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1731 = stablehlo.add %v1719, %v1730 : tensor<12x34xi32>
      %v1732 = stablehlo.broadcast_in_dim %v1729, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1733 = stablehlo.add %v1727, %v1732 : tensor<12x34xi32>
      %v1734 = stablehlo.add %v1731, %v1733 : tensor<12x34xi32>
      %v1735 = stablehlo.constant dense<13> : tensor<i32>
      %v1736 = stablehlo.broadcast_in_dim %v1735, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1737 = stablehlo.shift_left %v1733, %v1736 : tensor<12x34xi32>
      %v1738 = stablehlo.constant dense<19> : tensor<i32>
      %v1739 = stablehlo.broadcast_in_dim %v1738, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1740 = stablehlo.shift_right_logical %v1733, %v1739 : tensor<12x34xi32>
      %v1741 = stablehlo.or %v1737, %v1740 : tensor<12x34xi32>
      %v1742 = stablehlo.xor %v1734, %v1741 : tensor<12x34xi32>
      %v1743 = stablehlo.add %v1734, %v1742 : tensor<12x34xi32>
      %v1744 = stablehlo.constant dense<15> : tensor<i32>
      %v1745 = stablehlo.broadcast_in_dim %v1744, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1746 = stablehlo.shift_left %v1742, %v1745 : tensor<12x34xi32>
      %v1747 = stablehlo.constant dense<17> : tensor<i32>
      %v1748 = stablehlo.broadcast_in_dim %v1747, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1749 = stablehlo.shift_right_logical %v1742, %v1748 : tensor<12x34xi32>
      %v1750 = stablehlo.or %v1746, %v1749 : tensor<12x34xi32>
      %v1751 = stablehlo.xor %v1743, %v1750 : tensor<12x34xi32>
      %v1752 = stablehlo.add %v1743, %v1751 : tensor<12x34xi32>
      %v1753 = stablehlo.constant dense<26> : tensor<i32>
      %v1754 = stablehlo.broadcast_in_dim %v1753, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1755 = stablehlo.shift_left %v1751, %v1754 : tensor<12x34xi32>
      %v1756 = stablehlo.constant dense<6> : tensor<i32>
      %v1757 = stablehlo.broadcast_in_dim %v1756, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1758 = stablehlo.shift_right_logical %v1751, %v1757 : tensor<12x34xi32>
      %v1759 = stablehlo.or %v1755, %v1758 : tensor<12x34xi32>
      %v1760 = stablehlo.xor %v1752, %v1759 : tensor<12x34xi32>
      %v1761 = stablehlo.add %v1752, %v1760 : tensor<12x34xi32>
      %v1762 = stablehlo.constant dense<6> : tensor<i32>
      %v1763 = stablehlo.broadcast_in_dim %v1762, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1764 = stablehlo.shift_left %v1760, %v1763 : tensor<12x34xi32>
      %v1765 = stablehlo.constant dense<26> : tensor<i32>
      %v1766 = stablehlo.broadcast_in_dim %v1765, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1767 = stablehlo.shift_right_logical %v1760, %v1766 : tensor<12x34xi32>
      %v1768 = stablehlo.or %v1764, %v1767 : tensor<12x34xi32>
      %v1769 = stablehlo.xor %v1761, %v1768 : tensor<12x34xi32>
      %v1770 = stablehlo.constant dense<5> : tensor<i32>
      %v1771 = stablehlo.add %v342, %v1770 : tensor<i32>
      %v1772 = stablehlo.broadcast_in_dim %v1559, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1773 = stablehlo.add %v1761, %v1772 : tensor<12x34xi32>
      %v1774 = stablehlo.broadcast_in_dim %v1771, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1775 = stablehlo.add %v1769, %v1774 : tensor<12x34xi32>
      %v1776 = stablehlo.xor %v1773, %v1775 : tensor<12x34xi32>
      %v1777 = stablehlo.constant dense<9> : tensor<i32>
      %v1778 = stablehlo.broadcast_in_dim %v1777, dims = [] : (tensor<i32>) -> tensor<12x34xi32>
      %v1779 = stablehlo.shift_right_logical %v1776, %v1778 : tensor<12x34xi32>
      %v1780 = stablehlo.convert %v1779 : (tensor<12x34xi32>) -> tensor<12x34xf32>
      %v1781 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v1782 = stablehlo.broadcast_in_dim %v1781, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v1783 = stablehlo.add %v1780, %v1782 : tensor<12x34xf32>
      %v1784 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
      %v1785 = stablehlo.broadcast_in_dim %v1784, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v1786 = stablehlo.multiply %v1783, %v1785 : tensor<12x34xf32>
      %v1787 = stablehlo.broadcast_in_dim %v172, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v1788 = stablehlo.multiply %v1787, %v1786 : tensor<12x34xf32>
      %v1789 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v1790 = stablehlo.subtract %v1788, %v1789 : tensor<12x34xf32>
      %v1791 = "chlo.erf_inv"(%v1790) : (tensor<12x34xf32>) -> tensor<12x34xf32>
      %v1792 = stablehlo.broadcast_in_dim %v344, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v1793 = stablehlo.multiply %v1791, %v1792 : tensor<12x34xf32>
      %v1794 = stablehlo.xor %v0, %v351 : tensor<i32>
      %v1795 = stablehlo.constant dense<466688986> : tensor<i32>
      %v1796 = stablehlo.xor %v1794, %v1795 : tensor<i32>
      %v1797 = stablehlo.add %v4, %v0 : tensor<i32>
      %v1798 = stablehlo.broadcast_in_dim %v351, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1799 = stablehlo.add %v365, %v1798 : tensor<2xi32>
      %v1800 = stablehlo.broadcast_in_dim %v1797, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1801 = stablehlo.add %v1800, %v1799 : tensor<2xi32>
      %v1802 = stablehlo.constant dense<13> : tensor<i32>
      %v1803 = stablehlo.broadcast_in_dim %v1802, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1804 = stablehlo.shift_left %v1799, %v1803 : tensor<2xi32>
      %v1805 = stablehlo.constant dense<19> : tensor<i32>
      %v1806 = stablehlo.broadcast_in_dim %v1805, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1807 = stablehlo.shift_right_logical %v1799, %v1806 : tensor<2xi32>
      %v1808 = stablehlo.or %v1804, %v1807 : tensor<2xi32>
      %v1809 = stablehlo.xor %v1801, %v1808 : tensor<2xi32>
      %v1810 = stablehlo.add %v1801, %v1809 : tensor<2xi32>
      %v1811 = stablehlo.constant dense<15> : tensor<i32>
      %v1812 = stablehlo.broadcast_in_dim %v1811, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1813 = stablehlo.shift_left %v1809, %v1812 : tensor<2xi32>
      %v1814 = stablehlo.constant dense<17> : tensor<i32>
      %v1815 = stablehlo.broadcast_in_dim %v1814, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1816 = stablehlo.shift_right_logical %v1809, %v1815 : tensor<2xi32>
      %v1817 = stablehlo.or %v1813, %v1816 : tensor<2xi32>
      %v1818 = stablehlo.xor %v1810, %v1817 : tensor<2xi32>
      %v1819 = stablehlo.add %v1810, %v1818 : tensor<2xi32>
      %v1820 = stablehlo.constant dense<26> : tensor<i32>
      %v1821 = stablehlo.broadcast_in_dim %v1820, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1822 = stablehlo.shift_left %v1818, %v1821 : tensor<2xi32>
      %v1823 = stablehlo.constant dense<6> : tensor<i32>
      %v1824 = stablehlo.broadcast_in_dim %v1823, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1825 = stablehlo.shift_right_logical %v1818, %v1824 : tensor<2xi32>
      %v1826 = stablehlo.or %v1822, %v1825 : tensor<2xi32>
      %v1827 = stablehlo.xor %v1819, %v1826 : tensor<2xi32>
      %v1828 = stablehlo.add %v1819, %v1827 : tensor<2xi32>
      %v1829 = stablehlo.constant dense<6> : tensor<i32>
      %v1830 = stablehlo.broadcast_in_dim %v1829, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1831 = stablehlo.shift_left %v1827, %v1830 : tensor<2xi32>
      %v1832 = stablehlo.constant dense<26> : tensor<i32>
      %v1833 = stablehlo.broadcast_in_dim %v1832, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1834 = stablehlo.shift_right_logical %v1827, %v1833 : tensor<2xi32>
      %v1835 = stablehlo.or %v1831, %v1834 : tensor<2xi32>
      %v1836 = stablehlo.xor %v1828, %v1835 : tensor<2xi32>
      %v1837 = stablehlo.constant dense<1> : tensor<i32>
      %v1838 = stablehlo.add %v1796, %v1837 : tensor<i32>
      %v1839 = stablehlo.broadcast_in_dim %v351, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1840 = stablehlo.add %v1828, %v1839 : tensor<2xi32>
      %v1841 = stablehlo.broadcast_in_dim %v1838, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1842 = stablehlo.add %v1836, %v1841 : tensor<2xi32>
      %v1843 = stablehlo.add %v1840, %v1842 : tensor<2xi32>
      %v1844 = stablehlo.constant dense<17> : tensor<i32>
      %v1845 = stablehlo.broadcast_in_dim %v1844, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1846 = stablehlo.shift_left %v1842, %v1845 : tensor<2xi32>
      %v1847 = stablehlo.constant dense<15> : tensor<i32>
      %v1848 = stablehlo.broadcast_in_dim %v1847, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1849 = stablehlo.shift_right_logical %v1842, %v1848 : tensor<2xi32>
      %v1850 = stablehlo.or %v1846, %v1849 : tensor<2xi32>
      %v1851 = stablehlo.xor %v1843, %v1850 : tensor<2xi32>
      %v1852 = stablehlo.add %v1843, %v1851 : tensor<2xi32>
      %v1853 = stablehlo.constant dense<29> : tensor<i32>
      %v1854 = stablehlo.broadcast_in_dim %v1853, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1855 = stablehlo.shift_left %v1851, %v1854 : tensor<2xi32>
      %v1856 = stablehlo.constant dense<3> : tensor<i32>
      %v1857 = stablehlo.broadcast_in_dim %v1856, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1858 = stablehlo.shift_right_logical %v1851, %v1857 : tensor<2xi32>
      %v1859 = stablehlo.or %v1855, %v1858 : tensor<2xi32>
      %v1860 = stablehlo.xor %v1852, %v1859 : tensor<2xi32>
      %v1861 = stablehlo.add %v1852, %v1860 : tensor<2xi32>
      %v1862 = stablehlo.constant dense<16> : tensor<i32>
      %v1863 = stablehlo.broadcast_in_dim %v1862, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1864 = stablehlo.shift_left %v1860, %v1863 : tensor<2xi32>
      %v1865 = stablehlo.constant dense<16> : tensor<i32>
      %v1866 = stablehlo.broadcast_in_dim %v1865, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1867 = stablehlo.shift_right_logical %v1860, %v1866 : tensor<2xi32>
      %v1868 = stablehlo.or %v1864, %v1867 : tensor<2xi32>
      %v1869 = stablehlo.xor %v1861, %v1868 : tensor<2xi32>
      %v1870 = stablehlo.add %v1861, %v1869 : tensor<2xi32>
      %v1871 = stablehlo.constant dense<24> : tensor<i32>
      %v1872 = stablehlo.broadcast_in_dim %v1871, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1873 = stablehlo.shift_left %v1869, %v1872 : tensor<2xi32>
      %v1874 = stablehlo.constant dense<8> : tensor<i32>
      %v1875 = stablehlo.broadcast_in_dim %v1874, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1876 = stablehlo.shift_right_logical %v1869, %v1875 : tensor<2xi32>
      %v1877 = stablehlo.or %v1873, %v1876 : tensor<2xi32>
      %v1878 = stablehlo.xor %v1870, %v1877 : tensor<2xi32>
      %v1879 = stablehlo.constant dense<2> : tensor<i32>
      %v1880 = stablehlo.add %v0, %v1879 : tensor<i32>
      %v1881 = stablehlo.broadcast_in_dim %v1796, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1882 = stablehlo.add %v1870, %v1881 : tensor<2xi32>
      %v1883 = stablehlo.broadcast_in_dim %v1880, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1884 = stablehlo.add %v1878, %v1883 : tensor<2xi32>
      %v1885 = stablehlo.add %v1882, %v1884 : tensor<2xi32>
      %v1886 = stablehlo.constant dense<13> : tensor<i32>
      %v1887 = stablehlo.broadcast_in_dim %v1886, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1888 = stablehlo.shift_left %v1884, %v1887 : tensor<2xi32>
      %v1889 = stablehlo.constant dense<19> : tensor<i32>
      %v1890 = stablehlo.broadcast_in_dim %v1889, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1891 = stablehlo.shift_right_logical %v1884, %v1890 : tensor<2xi32>
      %v1892 = stablehlo.or %v1888, %v1891 : tensor<2xi32>
      %v1893 = stablehlo.xor %v1885, %v1892 : tensor<2xi32>
      %v1894 = stablehlo.add %v1885, %v1893 : tensor<2xi32>
      %v1895 = stablehlo.constant dense<15> : tensor<i32>
      %v1896 = stablehlo.broadcast_in_dim %v1895, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1897 = stablehlo.shift_left %v1893, %v1896 : tensor<2xi32>
      %v1898 = stablehlo.constant dense<17> : tensor<i32>
      %v1899 = stablehlo.broadcast_in_dim %v1898, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1900 = stablehlo.shift_right_logical %v1893, %v1899 : tensor<2xi32>
      %v1901 = stablehlo.or %v1897, %v1900 : tensor<2xi32>
      %v1902 = stablehlo.xor %v1894, %v1901 : tensor<2xi32>
      %v1903 = stablehlo.add %v1894, %v1902 : tensor<2xi32>
      %v1904 = stablehlo.constant dense<26> : tensor<i32>
      %v1905 = stablehlo.broadcast_in_dim %v1904, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1906 = stablehlo.shift_left %v1902, %v1905 : tensor<2xi32>
      %v1907 = stablehlo.constant dense<6> : tensor<i32>
      %v1908 = stablehlo.broadcast_in_dim %v1907, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1909 = stablehlo.shift_right_logical %v1902, %v1908 : tensor<2xi32>
      %v1910 = stablehlo.or %v1906, %v1909 : tensor<2xi32>
      %v1911 = stablehlo.xor %v1903, %v1910 : tensor<2xi32>
      %v1912 = stablehlo.add %v1903, %v1911 : tensor<2xi32>
      %v1913 = stablehlo.constant dense<6> : tensor<i32>
      %v1914 = stablehlo.broadcast_in_dim %v1913, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1915 = stablehlo.shift_left %v1911, %v1914 : tensor<2xi32>
      %v1916 = stablehlo.constant dense<26> : tensor<i32>
      %v1917 = stablehlo.broadcast_in_dim %v1916, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1918 = stablehlo.shift_right_logical %v1911, %v1917 : tensor<2xi32>
      %v1919 = stablehlo.or %v1915, %v1918 : tensor<2xi32>
      %v1920 = stablehlo.xor %v1912, %v1919 : tensor<2xi32>
      %v1921 = stablehlo.constant dense<3> : tensor<i32>
      %v1922 = stablehlo.add %v351, %v1921 : tensor<i32>
      %v1923 = stablehlo.broadcast_in_dim %v0, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1924 = stablehlo.add %v1912, %v1923 : tensor<2xi32>
      %v1925 = stablehlo.broadcast_in_dim %v1922, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1926 = stablehlo.add %v1920, %v1925 : tensor<2xi32>
      %v1927 = stablehlo.add %v1924, %v1926 : tensor<2xi32>
      %v1928 = stablehlo.constant dense<17> : tensor<i32>
      %v1929 = stablehlo.broadcast_in_dim %v1928, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1930 = stablehlo.shift_left %v1926, %v1929 : tensor<2xi32>
      %v1931 = stablehlo.constant dense<15> : tensor<i32>
      %v1932 = stablehlo.broadcast_in_dim %v1931, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1933 = stablehlo.shift_right_logical %v1926, %v1932 : tensor<2xi32>
      %v1934 = stablehlo.or %v1930, %v1933 : tensor<2xi32>
      %v1935 = stablehlo.xor %v1927, %v1934 : tensor<2xi32>
      %v1936 = stablehlo.add %v1927, %v1935 : tensor<2xi32>
      %v1937 = stablehlo.constant dense<29> : tensor<i32>
      %v1938 = stablehlo.broadcast_in_dim %v1937, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1939 = stablehlo.shift_left %v1935, %v1938 : tensor<2xi32>
      %v1940 = stablehlo.constant dense<3> : tensor<i32>
      %v1941 = stablehlo.broadcast_in_dim %v1940, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1942 = stablehlo.shift_right_logical %v1935, %v1941 : tensor<2xi32>
      %v1943 = stablehlo.or %v1939, %v1942 : tensor<2xi32>
      %v1944 = stablehlo.xor %v1936, %v1943 : tensor<2xi32>
      %v1945 = stablehlo.add %v1936, %v1944 : tensor<2xi32>
      %v1946 = stablehlo.constant dense<16> : tensor<i32>
      %v1947 = stablehlo.broadcast_in_dim %v1946, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1948 = stablehlo.shift_left %v1944, %v1947 : tensor<2xi32>
      %v1949 = stablehlo.constant dense<16> : tensor<i32>
      %v1950 = stablehlo.broadcast_in_dim %v1949, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1951 = stablehlo.shift_right_logical %v1944, %v1950 : tensor<2xi32>
      %v1952 = stablehlo.or %v1948, %v1951 : tensor<2xi32>
      %v1953 = stablehlo.xor %v1945, %v1952 : tensor<2xi32>
      %v1954 = stablehlo.add %v1945, %v1953 : tensor<2xi32>
      %v1955 = stablehlo.constant dense<24> : tensor<i32>
      %v1956 = stablehlo.broadcast_in_dim %v1955, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1957 = stablehlo.shift_left %v1953, %v1956 : tensor<2xi32>
      %v1958 = stablehlo.constant dense<8> : tensor<i32>
      %v1959 = stablehlo.broadcast_in_dim %v1958, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1960 = stablehlo.shift_right_logical %v1953, %v1959 : tensor<2xi32>
      %v1961 = stablehlo.or %v1957, %v1960 : tensor<2xi32>
      %v1962 = stablehlo.xor %v1954, %v1961 : tensor<2xi32>
      %v1963 = stablehlo.constant dense<4> : tensor<i32>
      %v1964 = stablehlo.add %v1796, %v1963 : tensor<i32>
      %v1965 = stablehlo.broadcast_in_dim %v351, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1966 = stablehlo.add %v1954, %v1965 : tensor<2xi32>
      %v1967 = stablehlo.broadcast_in_dim %v1964, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1968 = stablehlo.add %v1962, %v1967 : tensor<2xi32>
      %v1969 = stablehlo.add %v1966, %v1968 : tensor<2xi32>
      %v1970 = stablehlo.constant dense<13> : tensor<i32>
      %v1971 = stablehlo.broadcast_in_dim %v1970, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1972 = stablehlo.shift_left %v1968, %v1971 : tensor<2xi32>
      %v1973 = stablehlo.constant dense<19> : tensor<i32>
      %v1974 = stablehlo.broadcast_in_dim %v1973, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1975 = stablehlo.shift_right_logical %v1968, %v1974 : tensor<2xi32>
      %v1976 = stablehlo.or %v1972, %v1975 : tensor<2xi32>
      %v1977 = stablehlo.xor %v1969, %v1976 : tensor<2xi32>
      %v1978 = stablehlo.add %v1969, %v1977 : tensor<2xi32>
      %v1979 = stablehlo.constant dense<15> : tensor<i32>
      %v1980 = stablehlo.broadcast_in_dim %v1979, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1981 = stablehlo.shift_left %v1977, %v1980 : tensor<2xi32>
      %v1982 = stablehlo.constant dense<17> : tensor<i32>
      %v1983 = stablehlo.broadcast_in_dim %v1982, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1984 = stablehlo.shift_right_logical %v1977, %v1983 : tensor<2xi32>
      %v1985 = stablehlo.or %v1981, %v1984 : tensor<2xi32>
      %v1986 = stablehlo.xor %v1978, %v1985 : tensor<2xi32>
      %v1987 = stablehlo.add %v1978, %v1986 : tensor<2xi32>
      %v1988 = stablehlo.constant dense<26> : tensor<i32>
      %v1989 = stablehlo.broadcast_in_dim %v1988, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1990 = stablehlo.shift_left %v1986, %v1989 : tensor<2xi32>
      %v1991 = stablehlo.constant dense<6> : tensor<i32>
      %v1992 = stablehlo.broadcast_in_dim %v1991, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1993 = stablehlo.shift_right_logical %v1986, %v1992 : tensor<2xi32>
      %v1994 = stablehlo.or %v1990, %v1993 : tensor<2xi32>
      %v1995 = stablehlo.xor %v1987, %v1994 : tensor<2xi32>
      %v1996 = stablehlo.add %v1987, %v1995 : tensor<2xi32>
      %v1997 = stablehlo.constant dense<6> : tensor<i32>
      %v1998 = stablehlo.broadcast_in_dim %v1997, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1999 = stablehlo.shift_left %v1995, %v1998 : tensor<2xi32>
      %v2000 = stablehlo.constant dense<26> : tensor<i32>
      %v2001 = stablehlo.broadcast_in_dim %v2000, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2002 = stablehlo.shift_right_logical %v1995, %v2001 : tensor<2xi32>
      %v2003 = stablehlo.or %v1999, %v2002 : tensor<2xi32>
      %v2004 = stablehlo.xor %v1996, %v2003 : tensor<2xi32>
      %v2005 = stablehlo.constant dense<5> : tensor<i32>
      %v2006 = stablehlo.add %v0, %v2005 : tensor<i32>
      %v2007 = stablehlo.broadcast_in_dim %v1796, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2008 = stablehlo.add %v1996, %v2007 : tensor<2xi32>
      %v2009 = stablehlo.broadcast_in_dim %v2006, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2010 = stablehlo.add %v2004, %v2009 : tensor<2xi32>
      %v2011 = stablehlo.xor %v2008, %v2010 : tensor<2xi32>
      %v2012 = stablehlo.broadcast_in_dim %v589, dims = [1] : (tensor<20xi32>) -> tensor<2x20x12xi32>
      %v2013 = stablehlo.broadcast_in_dim %v353, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2014 = stablehlo.xor %v2011, %v2013 : tensor<2xi32>
      %v2015 = stablehlo.constant dense<466688986> : tensor<i32>
      %v2016 = stablehlo.broadcast_in_dim %v2015, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2017 = stablehlo.xor %v2014, %v2016 : tensor<2xi32>
      %v2018 = stablehlo.broadcast_in_dim %v2011, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2019 = stablehlo.add %v2012, %v2018 : tensor<2x20x12xi32>
      %v2020 = stablehlo.broadcast_in_dim %v353, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v2021 = stablehlo.add %v595, %v2020 : tensor<12xi32>
      %v2022 = stablehlo.broadcast_in_dim %v2021, dims = [2] : (tensor<12xi32>) -> tensor<2x20x12xi32>
      %v2023 = stablehlo.add %v2019, %v2022 : tensor<2x20x12xi32>
      %v2024 = stablehlo.constant dense<13> : tensor<i32>
      %v2025 = stablehlo.broadcast_in_dim %v2024, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v2026 = stablehlo.shift_left %v2021, %v2025 : tensor<12xi32>
      %v2027 = stablehlo.constant dense<19> : tensor<i32>
      %v2028 = stablehlo.broadcast_in_dim %v2027, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v2029 = stablehlo.shift_right_logical %v2021, %v2028 : tensor<12xi32>
      %v2030 = stablehlo.or %v2026, %v2029 : tensor<12xi32>
      %v2031 = stablehlo.broadcast_in_dim %v2030, dims = [2] : (tensor<12xi32>) -> tensor<2x20x12xi32>
      %v2032 = stablehlo.xor %v2023, %v2031 : tensor<2x20x12xi32>
      %v2033 = stablehlo.add %v2023, %v2032 : tensor<2x20x12xi32>
      %v2034 = stablehlo.constant dense<15> : tensor<i32>
      %v2035 = stablehlo.broadcast_in_dim %v2034, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2036 = stablehlo.shift_left %v2032, %v2035 : tensor<2x20x12xi32>
      %v2037 = stablehlo.constant dense<17> : tensor<i32>
      %v2038 = stablehlo.broadcast_in_dim %v2037, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2039 = stablehlo.shift_right_logical %v2032, %v2038 : tensor<2x20x12xi32>
      %v2040 = stablehlo.or %v2036, %v2039 : tensor<2x20x12xi32>
      %v2041 = stablehlo.xor %v2033, %v2040 : tensor<2x20x12xi32>
      %v2042 = stablehlo.add %v2033, %v2041 : tensor<2x20x12xi32>
      %v2043 = stablehlo.constant dense<26> : tensor<i32>
      %v2044 = stablehlo.broadcast_in_dim %v2043, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2045 = stablehlo.shift_left %v2041, %v2044 : tensor<2x20x12xi32>
      %v2046 = stablehlo.constant dense<6> : tensor<i32>
      %v2047 = stablehlo.broadcast_in_dim %v2046, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2048 = stablehlo.shift_right_logical %v2041, %v2047 : tensor<2x20x12xi32>
      %v2049 = stablehlo.or %v2045, %v2048 : tensor<2x20x12xi32>
      %v2050 = stablehlo.xor %v2042, %v2049 : tensor<2x20x12xi32>
      %v2051 = stablehlo.add %v2042, %v2050 : tensor<2x20x12xi32>
      %v2052 = stablehlo.constant dense<6> : tensor<i32>
      %v2053 = stablehlo.broadcast_in_dim %v2052, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2054 = stablehlo.shift_left %v2050, %v2053 : tensor<2x20x12xi32>
      %v2055 = stablehlo.constant dense<26> : tensor<i32>
      %v2056 = stablehlo.broadcast_in_dim %v2055, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2057 = stablehlo.shift_right_logical %v2050, %v2056 : tensor<2x20x12xi32>
      %v2058 = stablehlo.or %v2054, %v2057 : tensor<2x20x12xi32>
      %v2059 = stablehlo.xor %v2051, %v2058 : tensor<2x20x12xi32>
      %v2060 = stablehlo.constant dense<1> : tensor<i32>
      %v2061 = stablehlo.broadcast_in_dim %v2060, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2062 = stablehlo.add %v2017, %v2061 : tensor<2xi32>
      %v2063 = stablehlo.broadcast_in_dim %v353, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2064 = stablehlo.add %v2051, %v2063 : tensor<2x20x12xi32>
      %v2065 = stablehlo.broadcast_in_dim %v2062, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2066 = stablehlo.add %v2059, %v2065 : tensor<2x20x12xi32>
      %v2067 = stablehlo.add %v2064, %v2066 : tensor<2x20x12xi32>
      %v2068 = stablehlo.constant dense<17> : tensor<i32>
      %v2069 = stablehlo.broadcast_in_dim %v2068, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2070 = stablehlo.shift_left %v2066, %v2069 : tensor<2x20x12xi32>
      %v2071 = stablehlo.constant dense<15> : tensor<i32>
      %v2072 = stablehlo.broadcast_in_dim %v2071, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2073 = stablehlo.shift_right_logical %v2066, %v2072 : tensor<2x20x12xi32>
      %v2074 = stablehlo.or %v2070, %v2073 : tensor<2x20x12xi32>
      %v2075 = stablehlo.xor %v2067, %v2074 : tensor<2x20x12xi32>
      %v2076 = stablehlo.add %v2067, %v2075 : tensor<2x20x12xi32>
      %v2077 = stablehlo.constant dense<29> : tensor<i32>
      %v2078 = stablehlo.broadcast_in_dim %v2077, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2079 = stablehlo.shift_left %v2075, %v2078 : tensor<2x20x12xi32>
      %v2080 = stablehlo.constant dense<3> : tensor<i32>
      %v2081 = stablehlo.broadcast_in_dim %v2080, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2082 = stablehlo.shift_right_logical %v2075, %v2081 : tensor<2x20x12xi32>
      %v2083 = stablehlo.or %v2079, %v2082 : tensor<2x20x12xi32>
      %v2084 = stablehlo.xor %v2076, %v2083 : tensor<2x20x12xi32>
      %v2085 = stablehlo.add %v2076, %v2084 : tensor<2x20x12xi32>
      %v2086 = stablehlo.constant dense<16> : tensor<i32>
      %v2087 = stablehlo.broadcast_in_dim %v2086, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2088 = stablehlo.shift_left %v2084, %v2087 : tensor<2x20x12xi32>
      %v2089 = stablehlo.constant dense<16> : tensor<i32>
      %v2090 = stablehlo.broadcast_in_dim %v2089, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2091 = stablehlo.shift_right_logical %v2084, %v2090 : tensor<2x20x12xi32>
      %v2092 = stablehlo.or %v2088, %v2091 : tensor<2x20x12xi32>
      %v2093 = stablehlo.xor %v2085, %v2092 : tensor<2x20x12xi32>
      %v2094 = stablehlo.add %v2085, %v2093 : tensor<2x20x12xi32>
      %v2095 = stablehlo.constant dense<24> : tensor<i32>
      %v2096 = stablehlo.broadcast_in_dim %v2095, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2097 = stablehlo.shift_left %v2093, %v2096 : tensor<2x20x12xi32>
      %v2098 = stablehlo.constant dense<8> : tensor<i32>
      %v2099 = stablehlo.broadcast_in_dim %v2098, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2100 = stablehlo.shift_right_logical %v2093, %v2099 : tensor<2x20x12xi32>
      %v2101 = stablehlo.or %v2097, %v2100 : tensor<2x20x12xi32>
      %v2102 = stablehlo.xor %v2094, %v2101 : tensor<2x20x12xi32>
      %v2103 = stablehlo.constant dense<2> : tensor<i32>
      %v2104 = stablehlo.broadcast_in_dim %v2103, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2105 = stablehlo.add %v2011, %v2104 : tensor<2xi32>
      %v2106 = stablehlo.broadcast_in_dim %v2017, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2107 = stablehlo.add %v2094, %v2106 : tensor<2x20x12xi32>
      %v2108 = stablehlo.broadcast_in_dim %v2105, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2109 = stablehlo.add %v2102, %v2108 : tensor<2x20x12xi32>
      %v2110 = stablehlo.add %v2107, %v2109 : tensor<2x20x12xi32>
      %v2111 = stablehlo.constant dense<13> : tensor<i32>
      %v2112 = stablehlo.broadcast_in_dim %v2111, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2113 = stablehlo.shift_left %v2109, %v2112 : tensor<2x20x12xi32>
      %v2114 = stablehlo.constant dense<19> : tensor<i32>
      %v2115 = stablehlo.broadcast_in_dim %v2114, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2116 = stablehlo.shift_right_logical %v2109, %v2115 : tensor<2x20x12xi32>
      %v2117 = stablehlo.or %v2113, %v2116 : tensor<2x20x12xi32>
      %v2118 = stablehlo.xor %v2110, %v2117 : tensor<2x20x12xi32>
      %v2119 = stablehlo.add %v2110, %v2118 : tensor<2x20x12xi32>
      %v2120 = stablehlo.constant dense<15> : tensor<i32>
      %v2121 = stablehlo.broadcast_in_dim %v2120, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2122 = stablehlo.shift_left %v2118, %v2121 : tensor<2x20x12xi32>
      %v2123 = stablehlo.constant dense<17> : tensor<i32>
      %v2124 = stablehlo.broadcast_in_dim %v2123, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2125 = stablehlo.shift_right_logical %v2118, %v2124 : tensor<2x20x12xi32>
      %v2126 = stablehlo.or %v2122, %v2125 : tensor<2x20x12xi32>
      %v2127 = stablehlo.xor %v2119, %v2126 : tensor<2x20x12xi32>
      %v2128 = stablehlo.add %v2119, %v2127 : tensor<2x20x12xi32>
      %v2129 = stablehlo.constant dense<26> : tensor<i32>
      %v2130 = stablehlo.broadcast_in_dim %v2129, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2131 = stablehlo.shift_left %v2127, %v2130 : tensor<2x20x12xi32>
      %v2132 = stablehlo.constant dense<6> : tensor<i32>
      %v2133 = stablehlo.broadcast_in_dim %v2132, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2134 = stablehlo.shift_right_logical %v2127, %v2133 : tensor<2x20x12xi32>
      %v2135 = stablehlo.or %v2131, %v2134 : tensor<2x20x12xi32>
      %v2136 = stablehlo.xor %v2128, %v2135 : tensor<2x20x12xi32>
      %v2137 = stablehlo.add %v2128, %v2136 : tensor<2x20x12xi32>
      %v2138 = stablehlo.constant dense<6> : tensor<i32>
      %v2139 = stablehlo.broadcast_in_dim %v2138, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2140 = stablehlo.shift_left %v2136, %v2139 : tensor<2x20x12xi32>
      %v2141 = stablehlo.constant dense<26> : tensor<i32>
      %v2142 = stablehlo.broadcast_in_dim %v2141, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2143 = stablehlo.shift_right_logical %v2136, %v2142 : tensor<2x20x12xi32>
      %v2144 = stablehlo.or %v2140, %v2143 : tensor<2x20x12xi32>
      %v2145 = stablehlo.xor %v2137, %v2144 : tensor<2x20x12xi32>
      %v2146 = stablehlo.constant dense<3> : tensor<i32>
      %v2147 = stablehlo.add %v353, %v2146 : tensor<i32>
      %v2148 = stablehlo.broadcast_in_dim %v2011, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2149 = stablehlo.add %v2137, %v2148 : tensor<2x20x12xi32>
      %v2150 = stablehlo.broadcast_in_dim %v2147, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2151 = stablehlo.add %v2145, %v2150 : tensor<2x20x12xi32>
      %v2152 = stablehlo.add %v2149, %v2151 : tensor<2x20x12xi32>
      %v2153 = stablehlo.constant dense<17> : tensor<i32>
      %v2154 = stablehlo.broadcast_in_dim %v2153, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2155 = stablehlo.shift_left %v2151, %v2154 : tensor<2x20x12xi32>
      %v2156 = stablehlo.constant dense<15> : tensor<i32>
      %v2157 = stablehlo.broadcast_in_dim %v2156, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2158 = stablehlo.shift_right_logical %v2151, %v2157 : tensor<2x20x12xi32>
      %v2159 = stablehlo.or %v2155, %v2158 : tensor<2x20x12xi32>
      %v2160 = stablehlo.xor %v2152, %v2159 : tensor<2x20x12xi32>
      %v2161 = stablehlo.add %v2152, %v2160 : tensor<2x20x12xi32>
      %v2162 = stablehlo.constant dense<29> : tensor<i32>
      %v2163 = stablehlo.broadcast_in_dim %v2162, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2164 = stablehlo.shift_left %v2160, %v2163 : tensor<2x20x12xi32>
      %v2165 = stablehlo.constant dense<3> : tensor<i32>
      %v2166 = stablehlo.broadcast_in_dim %v2165, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2167 = stablehlo.shift_right_logical %v2160, %v2166 : tensor<2x20x12xi32>
      %v2168 = stablehlo.or %v2164, %v2167 : tensor<2x20x12xi32>
      %v2169 = stablehlo.xor %v2161, %v2168 : tensor<2x20x12xi32>
      %v2170 = stablehlo.add %v2161, %v2169 : tensor<2x20x12xi32>
      %v2171 = stablehlo.constant dense<16> : tensor<i32>
      %v2172 = stablehlo.broadcast_in_dim %v2171, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2173 = stablehlo.shift_left %v2169, %v2172 : tensor<2x20x12xi32>
      %v2174 = stablehlo.constant dense<16> : tensor<i32>
      %v2175 = stablehlo.broadcast_in_dim %v2174, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2176 = stablehlo.shift_right_logical %v2169, %v2175 : tensor<2x20x12xi32>
      %v2177 = stablehlo.or %v2173, %v2176 : tensor<2x20x12xi32>
      %v2178 = stablehlo.xor %v2170, %v2177 : tensor<2x20x12xi32>
      %v2179 = stablehlo.add %v2170, %v2178 : tensor<2x20x12xi32>
      %v2180 = stablehlo.constant dense<24> : tensor<i32>
      %v2181 = stablehlo.broadcast_in_dim %v2180, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2182 = stablehlo.shift_left %v2178, %v2181 : tensor<2x20x12xi32>
      %v2183 = stablehlo.constant dense<8> : tensor<i32>
      %v2184 = stablehlo.broadcast_in_dim %v2183, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2185 = stablehlo.shift_right_logical %v2178, %v2184 : tensor<2x20x12xi32>
      %v2186 = stablehlo.or %v2182, %v2185 : tensor<2x20x12xi32>
      %v2187 = stablehlo.xor %v2179, %v2186 : tensor<2x20x12xi32>
      %v2188 = stablehlo.constant dense<4> : tensor<i32>
      %v2189 = stablehlo.broadcast_in_dim %v2188, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2190 = stablehlo.add %v2017, %v2189 : tensor<2xi32>
      %v2191 = stablehlo.broadcast_in_dim %v353, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2192 = stablehlo.add %v2179, %v2191 : tensor<2x20x12xi32>
      %v2193 = stablehlo.broadcast_in_dim %v2190, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2194 = stablehlo.add %v2187, %v2193 : tensor<2x20x12xi32>
      %v2195 = stablehlo.add %v2192, %v2194 : tensor<2x20x12xi32>
      %v2196 = stablehlo.constant dense<13> : tensor<i32>
      %v2197 = stablehlo.broadcast_in_dim %v2196, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2198 = stablehlo.shift_left %v2194, %v2197 : tensor<2x20x12xi32>
      %v2199 = stablehlo.constant dense<19> : tensor<i32>
      %v2200 = stablehlo.broadcast_in_dim %v2199, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2201 = stablehlo.shift_right_logical %v2194, %v2200 : tensor<2x20x12xi32>
      %v2202 = stablehlo.or %v2198, %v2201 : tensor<2x20x12xi32>
      %v2203 = stablehlo.xor %v2195, %v2202 : tensor<2x20x12xi32>
      %v2204 = stablehlo.add %v2195, %v2203 : tensor<2x20x12xi32>
      %v2205 = stablehlo.constant dense<15> : tensor<i32>
      %v2206 = stablehlo.broadcast_in_dim %v2205, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2207 = stablehlo.shift_left %v2203, %v2206 : tensor<2x20x12xi32>
      %v2208 = stablehlo.constant dense<17> : tensor<i32>
      %v2209 = stablehlo.broadcast_in_dim %v2208, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2210 = stablehlo.shift_right_logical %v2203, %v2209 : tensor<2x20x12xi32>
      %v2211 = stablehlo.or %v2207, %v2210 : tensor<2x20x12xi32>
      %v2212 = stablehlo.xor %v2204, %v2211 : tensor<2x20x12xi32>
      %v2213 = stablehlo.add %v2204, %v2212 : tensor<2x20x12xi32>
      %v2214 = stablehlo.constant dense<26> : tensor<i32>
      %v2215 = stablehlo.broadcast_in_dim %v2214, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2216 = stablehlo.shift_left %v2212, %v2215 : tensor<2x20x12xi32>
      %v2217 = stablehlo.constant dense<6> : tensor<i32>
      %v2218 = stablehlo.broadcast_in_dim %v2217, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2219 = stablehlo.shift_right_logical %v2212, %v2218 : tensor<2x20x12xi32>
      %v2220 = stablehlo.or %v2216, %v2219 : tensor<2x20x12xi32>
      %v2221 = stablehlo.xor %v2213, %v2220 : tensor<2x20x12xi32>
      %v2222 = stablehlo.add %v2213, %v2221 : tensor<2x20x12xi32>
      %v2223 = stablehlo.constant dense<6> : tensor<i32>
      %v2224 = stablehlo.broadcast_in_dim %v2223, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2225 = stablehlo.shift_left %v2221, %v2224 : tensor<2x20x12xi32>
      %v2226 = stablehlo.constant dense<26> : tensor<i32>
      %v2227 = stablehlo.broadcast_in_dim %v2226, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2228 = stablehlo.shift_right_logical %v2221, %v2227 : tensor<2x20x12xi32>
      %v2229 = stablehlo.or %v2225, %v2228 : tensor<2x20x12xi32>
      %v2230 = stablehlo.xor %v2222, %v2229 : tensor<2x20x12xi32>
      %v2231 = stablehlo.constant dense<5> : tensor<i32>
      %v2232 = stablehlo.broadcast_in_dim %v2231, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v2233 = stablehlo.add %v2011, %v2232 : tensor<2xi32>
      %v2234 = stablehlo.broadcast_in_dim %v2017, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2235 = stablehlo.add %v2222, %v2234 : tensor<2x20x12xi32>
      %v2236 = stablehlo.broadcast_in_dim %v2233, dims = [0] : (tensor<2xi32>) -> tensor<2x20x12xi32>
      %v2237 = stablehlo.add %v2230, %v2236 : tensor<2x20x12xi32>
      %v2238 = stablehlo.xor %v2235, %v2237 : tensor<2x20x12xi32>
      %v2239 = stablehlo.constant dense<9> : tensor<i32>
      %v2240 = stablehlo.broadcast_in_dim %v2239, dims = [] : (tensor<i32>) -> tensor<2x20x12xi32>
      %v2241 = stablehlo.shift_right_logical %v2238, %v2240 : tensor<2x20x12xi32>
      %v2242 = stablehlo.convert %v2241 : (tensor<2x20x12xi32>) -> tensor<2x20x12xf32>
      %v2243 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v2244 = stablehlo.broadcast_in_dim %v2243, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v2245 = stablehlo.add %v2242, %v2244 : tensor<2x20x12xf32>
      %v2246 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
      %v2247 = stablehlo.broadcast_in_dim %v2246, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v2248 = stablehlo.multiply %v2245, %v2247 : tensor<2x20x12xf32>
      %v2249 = stablehlo.broadcast_in_dim %v172, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v2250 = stablehlo.multiply %v2249, %v2248 : tensor<2x20x12xf32>
      %v2251 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v2252 = stablehlo.subtract %v2250, %v2251 : tensor<2x20x12xf32>
      %v2253 = "chlo.erf_inv"(%v2252) : (tensor<2x20x12xf32>) -> tensor<2x20x12xf32>
      %v2254 = stablehlo.broadcast_in_dim %v354, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v2255 = stablehlo.multiply %v2253, %v2254 : tensor<2x20x12xf32>
      %v2256 = stablehlo.broadcast_in_dim %v1, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v2257 = stablehlo.broadcast_in_dim %v1, dims = [] : (tensor<f32>) -> tensor<12x34xf32>
      %v2258 = stablehlo.broadcast_in_dim %v1, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v2259 = stablehlo.broadcast_in_dim %v1, dims = [] : (tensor<f32>) -> tensor<2x20x12xf32>
      %v2260 = stablehlo.transpose %v2257, dims = [1, 0] : (tensor<12x34xf32>) -> tensor<34x12xf32>
      %v2261 = stablehlo.transpose %v2259, dims = [0, 2, 1] : (tensor<2x20x12xf32>) -> tensor<2x12x20xf32>
      %v2262 = stablehlo.transpose %v1793, dims = [1, 0] : (tensor<12x34xf32>) -> tensor<34x12xf32>
      %v2263 = stablehlo.transpose %v2255, dims = [0, 2, 1] : (tensor<2x20x12xf32>) -> tensor<2x12x20xf32>
      sdy.return %v1555, %v2262, %v1300, %v2263, %v2256, %v2256, %v2260, %v2260, %v2258, %v2258, %v2258, %v2258, %v2261, %v2261 : tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>
    } : (tensor<i32>) -> (tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>)
    return %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9, %out10, %out11, %out12, %out13 : tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>
  }
}
