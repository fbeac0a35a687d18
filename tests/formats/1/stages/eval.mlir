#over_stage = dense<[[0, 1]]> : tensor<1x2xi64>
#over_stage_by_1 = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>
module @eval attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["stage"=2]>
  func.func public @main(
    %arg0: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    %arg1: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>},
    %arg2: tensor<4x12x40xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    %arg3: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    %arg4: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg5: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg6: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg7: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg8: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg9: tensor<12x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg10: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg11: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg12: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}
  ) -> (
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>}
  ) {
    %out0, %out1 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12)
        in_shardings=[<@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>]
        out_shardings=[<@mesh, []>, <@mesh, []>]
        manual_axes={"stage"} (%v0: tensor<34x12xf32>, %v1: tensor<34x12xf32>, %v2: tensor<2x12x40xf32>, %v3: tensor<2x12x20xf32>, %v4: tensor<i32>, %v5: tensor<i32>, %v6: tensor<i32>, %v7: tensor<12x16xi32>, %v8: tensor<12x16xi32>, %v9: tensor<12x16xf32>, %v10: tensor<12x16xi32>, %v11: tensor<12x16xi32>, %v12: tensor<12x16xi32>) {
      %v13 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v14 = stablehlo.constant dense<7.07106769e-1> : tensor<f32>
      %v15 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
      %v16 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v17 = stablehlo.reshape %v7 : (tensor<12x16xi32>) -> tensor<2x6x16xi32>
      %v18 = stablehlo.reshape %v8 : (tensor<12x16xi32>) -> tensor<2x6x16xi32>
      %v19 = stablehlo.reshape %v9 : (tensor<12x16xf32>) -> tensor<2x6x16xf32>
      %v20 = "stablehlo.all_gather"(%v0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = #over_stage, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<34x12xf32>) -> tensor<68x12xf32>
      %v21 = stablehlo.reshape %v20 : (tensor<68x12xf32>) -> tensor<1x68x12xf32>
      %v22 = stablehlo.slice %v21 [0:1, 0:67, 0:12] : (tensor<1x68x12xf32>) -> tensor<1x67x12xf32>
      %v23 = stablehlo.reshape %v22 : (tensor<1x67x12xf32>) -> tensor<67x12xf32>
      %v24 = "stablehlo.all_gather"(%v1) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>, replica_groups = #over_stage, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<34x12xf32>) -> tensor<68x12xf32>
      %v25 = stablehlo.reshape %v24 : (tensor<68x12xf32>) -> tensor<1x68x12xf32>
      %v26 = stablehlo.slice %v25 [0:1, 0:67, 0:12] : (tensor<1x68x12xf32>) -> tensor<1x67x12xf32>
      %v27 = stablehlo.reshape %v26 : (tensor<1x67x12xf32>) -> tensor<67x12xf32>
      %v28 = stablehlo.broadcast_in_dim %v16, dims = [] : (tensor<f32>) -> tensor<6x16x12xf32>
      %v29 = stablehlo.iota dim = 0 : tensor<1xi32>
      %v30 = stablehlo.constant dense<0> : tensor<i32>
      %v31 = stablehlo.constant dense<2> : tensor<i32>
      %v32 = stablehlo.partition_id : tensor<ui32>
      %v33 = stablehlo.convert %v32 : (tensor<ui32>) -> tensor<i32>
      %v34 = stablehlo.constant dense<1> : tensor<i32>
      %v35 = stablehlo.divide %v33, %v34 : tensor<i32>
      %v36 = stablehlo.constant dense<2> : tensor<i32>
      %v37 = stablehlo.remainder %v35, %v36 : tensor<i32>
      %v38 = stablehlo.constant dense<1> : tensor<i32>
      %v39 = stablehlo.multiply %v37, %v38 : tensor<i32>
      %v40 = stablehlo.add %v30, %v39 : tensor<i32>
      %v41 = stablehlo.constant dense<1> : tensor<i32>
      %v42 = stablehlo.add %v40, %v41 : tensor<i32>
      %v43 = stablehlo.minimum %v31, %v42 : tensor<i32>
      %v44 = stablehlo.broadcast_in_dim %v40, dims = [] : (tensor<i32>) -> tensor<1xi32>
      %v45 = stablehlo.add %v29, %v44 : tensor<1xi32>
      %v46 = stablehlo.reshape %v45 : (tensor<1xi32>) -> tensor<i32>
      %v47 = stablehlo.constant dense<2> : tensor<i32>
      %v48 = stablehlo.constant dense<0> : tensor<i32>
      %v49 = stablehlo.constant dense<1> : tensor<i32>
      %v50 = stablehlo.add %v48, %v46 : tensor<i32>
      %v51 = stablehlo.constant dense<[1, 0]> : tensor<2xi32>
      %v52 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
      %v53 = stablehlo.constant dense<[0, 0]> : tensor<2xi32>
      %v54 = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
      %v55 = stablehlo.constant dense<0> : tensor<i32>
      %v56 = stablehlo.constant dense<3> : tensor<i32>
      %v226, %v227, %v228 = stablehlo.while(%v57 = %v55, %v58 = %v28, %v59 = %v16) : tensor<i32>, tensor<6x16x12xf32>, tensor<f32>
      cond {
        %v229 = stablehlo.compare LT, %v57, %v56 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v229 : tensor<i1>
      } do {
        %v60 = stablehlo.constant dense<2> : tensor<i32>
        %v61 = stablehlo.subtract %v57, %v50 : tensor<i32>
        %v62 = stablehlo.maximum %v61, %v48 : tensor<i32>
        %v63 = stablehlo.minimum %v62, %v49 : tensor<i32>
        %v64 = stablehlo.compare EQ, %v63, %v61 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        %v65 = stablehlo.divide %v63, %v47 : tensor<i32>
        %v66 = stablehlo.multiply %v65, %v47 : tensor<i32>
        %v67 = stablehlo.remainder %v63, %v47 : tensor<i32>
        %v68 = stablehlo.subtract %v67, %v67 : tensor<i32>
        %v69 = stablehlo.add %v68, %v46 : tensor<i32>
        %v70 = stablehlo.add %v66, %v67 : tensor<i32>
        %v71 = stablehlo.constant dense<0> : tensor<i32>
        %v72 = stablehlo.dynamic_slice %v51, %v69, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v73 = stablehlo.reshape %v72 : (tensor<1xi32>) -> tensor<i32>
        %v74 = stablehlo.select %v64, %v73, %v48 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v75 = stablehlo.constant dense<0> : tensor<i32>
        %v101, %v102, %v103 = stablehlo.while(%v76 = %v75, %v77 = %v74, %v78 = %v58) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        cond {
          %v104 = stablehlo.compare LT, %v76, %v74 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v104 : tensor<i1>
        } do {
          %v79 = stablehlo.constant dense<1> : tensor<i32>
          %v80 = stablehlo.subtract %v74, %v79 : tensor<i32>
          %v81 = stablehlo.add %v70, %v76 : tensor<i32>
          %v82 = stablehlo.constant dense<0> : tensor<i32>
          %v83 = stablehlo.dynamic_slice %v17, %v81, %v82, %v82, sizes = [1, 6, 16] : (tensor<2x6x16xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xi32>
          %v84 = stablehlo.reshape %v83 : (tensor<1x6x16xi32>) -> tensor<6x16xi32>
          %v85 = stablehlo.constant dense<0> : tensor<i32>
          %v86 = stablehlo.constant dense<67> : tensor<i32>
          %v87 = stablehlo.broadcast_in_dim %v85, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v88 = stablehlo.compare GE, %v84, %v87 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v89 = stablehlo.broadcast_in_dim %v86, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v90 = stablehlo.compare LT, %v84, %v89 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v91 = stablehlo.and %v88, %v90 : tensor<6x16xi1>
          %v92 = stablehlo.broadcast_in_dim %v85, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v93 = stablehlo.subtract %v84, %v92 : tensor<6x16xi32>
          %v94 = "stablehlo.gather"(%v23, %v93) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 12>}> : (tensor<67x12xf32>, tensor<6x16xi32>) -> tensor<6x16x12xf32>
          %v95 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v96 = stablehlo.broadcast_in_dim %v95, dims = [] : (tensor<f32>) -> tensor<6x16x12xf32>
          %v97 = stablehlo.broadcast_in_dim %v91, dims = [0, 1] : (tensor<6x16xi1>) -> tensor<6x16x12xi1>
          %v98 = stablehlo.select %v97, %v94, %v96 : (tensor<6x16x12xi1>, tensor<6x16x12xf32>, tensor<6x16x12xf32>) -> tensor<6x16x12xf32>
          %v99 = stablehlo.constant dense<1> : tensor<i32>
          %v100 = stablehlo.add %v76, %v99 : tensor<i32>
          stablehlo.return %v100, %v77, %v98 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        }
        %v105 = stablehlo.constant dense<0> : tensor<i32>
        %v106 = stablehlo.dynamic_slice %v52, %v69, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v107 = stablehlo.reshape %v106 : (tensor<1xi32>) -> tensor<i32>
        %v108 = stablehlo.select %v64, %v107, %v48 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v109 = stablehlo.constant dense<0> : tensor<i32>
        %v110 = stablehlo.dynamic_slice %v53, %v69, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v111 = stablehlo.reshape %v110 : (tensor<1xi32>) -> tensor<i32>
        %v112 = stablehlo.constant dense<0> : tensor<i32>
        %v145, %v146, %v147 = stablehlo.while(%v113 = %v112, %v114 = %v108, %v115 = %v103) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        cond {
          %v148 = stablehlo.compare LT, %v113, %v108 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v148 : tensor<i1>
        } do {
          %v116 = stablehlo.constant dense<1> : tensor<i32>
          %v117 = stablehlo.subtract %v108, %v116 : tensor<i32>
          %v118 = stablehlo.add %v111, %v113 : tensor<i32>
          %v119 = stablehlo.constant dense<0> : tensor<i32>
          %v120 = stablehlo.dynamic_slice %v2, %v118, %v119, %v119, sizes = [1, 12, 40] : (tensor<2x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x40xf32>
          %v121 = stablehlo.reshape %v120 : (tensor<1x12x40xf32>) -> tensor<12x40xf32>
          %v122 = stablehlo.constant dense<0> : tensor<i32>
          %v123 = stablehlo.dynamic_slice %v3, %v118, %v122, %v122, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
          %v124 = stablehlo.reshape %v123 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
          %v125 = stablehlo.reshape %v115 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v126 = stablehlo.dot_general %v125, %v121, batching_dims = [] x [], contracting_dims = [1] x [0] : (tensor<96x12xf32>, tensor<12x40xf32>) -> tensor<96x40xf32>
          %v127 = stablehlo.reshape %v126 : (tensor<96x40xf32>) -> tensor<6x16x40xf32>
          %v128 = stablehlo.slice %v127 [0:6, 0:16, 0:20] : (tensor<6x16x40xf32>) -> tensor<6x16x20xf32>
          %v129 = stablehlo.slice %v127 [0:6, 0:16, 20:40] : (tensor<6x16x40xf32>) -> tensor<6x16x20xf32>
          %v130 = stablehlo.broadcast_in_dim %v13, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v131 = stablehlo.multiply %v130, %v128 : tensor<6x16x20xf32>
          %v132 = stablehlo.broadcast_in_dim %v14, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v133 = stablehlo.multiply %v128, %v132 : tensor<6x16x20xf32>
          %v134 = "chlo.erf"(%v133) : (tensor<6x16x20xf32>) -> tensor<6x16x20xf32>
          %v135 = stablehlo.broadcast_in_dim %v15, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v136 = stablehlo.add %v135, %v134 : tensor<6x16x20xf32>
          %v137 = stablehlo.multiply %v131, %v136 : tensor<6x16x20xf32>
          %v138 = stablehlo.multiply %v137, %v129 : tensor<6x16x20xf32>
          %v139 = stablehlo.reshape %v138 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v140 = stablehlo.dot_general %v139, %v124, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x20xf32>, tensor<12x20xf32>) -> tensor<96x12xf32>
          %v141 = stablehlo.reshape %v140 : (tensor<96x12xf32>) -> tensor<6x16x12xf32>
          %v142 = stablehlo.add %v115, %v141 : tensor<6x16x12xf32>
          %v143 = stablehlo.constant dense<1> : tensor<i32>
          %v144 = stablehlo.add %v113, %v143 : tensor<i32>
          stablehlo.return %v144, %v114, %v142 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        }
        %v149 = stablehlo.constant dense<0> : tensor<i32>
        %v150 = stablehlo.dynamic_slice %v54, %v69, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v151 = stablehlo.reshape %v150 : (tensor<1xi32>) -> tensor<i32>
        %v152 = stablehlo.select %v64, %v151, %v48 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v153 = stablehlo.constant dense<0> : tensor<i32>
        %v218, %v219, %v220, %v221 = stablehlo.while(%v154 = %v153, %v155 = %v152, %v156 = %v147, %v157 = %v59) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<f32>
        cond {
          %v222 = stablehlo.compare LT, %v154, %v152 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v222 : tensor<i1>
        } do {
          %v158 = stablehlo.constant dense<1> : tensor<i32>
          %v159 = stablehlo.subtract %v152, %v158 : tensor<i32>
          %v160 = stablehlo.add %v70, %v154 : tensor<i32>
          %v161 = stablehlo.constant dense<0> : tensor<i32>
          %v162 = stablehlo.dynamic_slice %v18, %v160, %v161, %v161, sizes = [1, 6, 16] : (tensor<2x6x16xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xi32>
          %v163 = stablehlo.reshape %v162 : (tensor<1x6x16xi32>) -> tensor<6x16xi32>
          %v164 = stablehlo.constant dense<0> : tensor<i32>
          %v165 = stablehlo.dynamic_slice %v19, %v160, %v164, %v164, sizes = [1, 6, 16] : (tensor<2x6x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xf32>
          %v166 = stablehlo.reshape %v165 : (tensor<1x6x16xf32>) -> tensor<6x16xf32>
          %v167 = stablehlo.reshape %v156 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v168 = stablehlo.dot_general %v167, %v27, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x12xf32>, tensor<67x12xf32>) -> tensor<96x67xf32>
          %v169 = stablehlo.reshape %v168 : (tensor<96x67xf32>) -> tensor<6x16x67xf32>
          %v170 = stablehlo.slice %v169 [0:6, 0:16, 0:16] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v171 = stablehlo.slice %v169 [0:6, 0:16, 16:32] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v172 = stablehlo.slice %v169 [0:6, 0:16, 32:48] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v173 = stablehlo.slice %v169 [0:6, 0:16, 48:64] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v174 = stablehlo.slice %v169 [0:6, 0:16, 51:67] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v175 = stablehlo.maximum %v170, %v171 : tensor<6x16x16xf32>
          %v176 = stablehlo.maximum %v175, %v172 : tensor<6x16x16xf32>
          %v177 = stablehlo.maximum %v176, %v173 : tensor<6x16x16xf32>
          %v178 = stablehlo.maximum %v177, %v174 : tensor<6x16x16xf32>
          %v179 = stablehlo.constant dense<0xFF800000> : tensor<f32>
          %v180 = stablehlo.reduce(%v178 init: %v179) applies stablehlo.maximum across dimensions = [2] : (tensor<6x16x16xf32>, tensor<f32>) -> tensor<6x16xf32>
          %v181 = stablehlo.broadcast_in_dim %v180, dims = [0, 1] : (tensor<6x16xf32>) -> tensor<6x16x67xf32>
          %v182 = stablehlo.subtract %v169, %v181 : tensor<6x16x67xf32>
          %v183 = stablehlo.exponential %v182 : tensor<6x16x67xf32>
          %v184 = stablehlo.reshape %v183 : (tensor<6x16x67xf32>) -> tensor<6x16x1x67xf32>
          %v185 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
          %v186 = stablehlo.broadcast_in_dim %v185, dims = [] : (tensor<f32>) -> tensor<67xf32>
          %v187 = stablehlo.reshape %v184 : (tensor<6x16x1x67xf32>) -> tensor<96x67xf32>
          %v188 = stablehlo.reshape %v186 : (tensor<67xf32>) -> tensor<1x67xf32>
          %v189 = stablehlo.dot_general %v187, %v188, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x67xf32>, tensor<1x67xf32>) -> tensor<96x1xf32>
          %v190 = stablehlo.reshape %v189 : (tensor<96x1xf32>) -> tensor<6x16x1xf32>
          %v191 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v192 = stablehlo.reduce(%v190 init: %v191) applies stablehlo.add across dimensions = [2] : (tensor<6x16x1xf32>, tensor<f32>) -> tensor<6x16xf32>
          %v193 = stablehlo.log %v192 : tensor<6x16xf32>
          %v194 = stablehlo.add %v193, %v180 : tensor<6x16xf32>
          %v195 = stablehlo.constant dense<0> : tensor<i32>
          %v196 = stablehlo.constant dense<67> : tensor<i32>
          %v197 = stablehlo.broadcast_in_dim %v195, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v198 = stablehlo.compare GE, %v163, %v197 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v199 = stablehlo.broadcast_in_dim %v196, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v200 = stablehlo.compare LT, %v163, %v199 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v201 = stablehlo.and %v198, %v200 : tensor<6x16xi1>
          %v202 = stablehlo.broadcast_in_dim %v195, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v203 = stablehlo.subtract %v163, %v202 : tensor<6x16xi32>
          %v204 = "stablehlo.gather"(%v169, %v203) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<6x16x67xf32>, tensor<6x16xi32>) -> tensor<6x16xf32>
          %v205 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v206 = stablehlo.broadcast_in_dim %v205, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v207 = stablehlo.select %v201, %v204, %v206 : (tensor<6x16xi1>, tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xf32>
          %v208 = stablehlo.subtract %v194, %v207 : tensor<6x16xf32>
          %v209 = stablehlo.broadcast_in_dim %v16, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v210 = stablehlo.compare GT, %v166, %v209 : (tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xi1>
          %v211 = stablehlo.broadcast_in_dim %v16, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v212 = stablehlo.select %v210, %v208, %v211 : (tensor<6x16xi1>, tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xf32>
          %v213 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v214 = stablehlo.reduce(%v212 init: %v213) applies stablehlo.add across dimensions = [0, 1] : (tensor<6x16xf32>, tensor<f32>) -> tensor<f32>
          %v215 = stablehlo.add %v157, %v214 : tensor<f32>
          %v216 = stablehlo.constant dense<1> : tensor<i32>
          %v217 = stablehlo.add %v154, %v216 : tensor<i32>
          stablehlo.return %v217, %v155, %v156, %v215 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<f32>
        }
        %v223 = "stablehlo.collective_permute"(%v220) <{channel_handle = #stablehlo.channel_handle<handle = 3, type = 1>, source_target_pairs = #over_stage_by_1}> : (tensor<6x16x12xf32>) -> tensor<6x16x12xf32>
        %v224 = stablehlo.constant dense<1> : tensor<i32>
        %v225 = stablehlo.add %v57, %v224 : tensor<i32>
        stablehlo.return %v225, %v223, %v221 : tensor<i32>, tensor<6x16x12xf32>, tensor<f32>
      }
      %v230 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v231 = stablehlo.reduce(%v9 init: %v230) applies stablehlo.add across dimensions = [0, 1] : (tensor<12x16xf32>, tensor<f32>) -> tensor<f32>
      %v232 = stablehlo.maximum %v231, %v15 : tensor<f32>
      %v233 = stablehlo.divide %v228, %v232 : tensor<f32>
      %v237 = "stablehlo.all_reduce"(%v233) <{channel_handle = #stablehlo.channel_handle<handle = 4, type = 1>, replica_groups = #over_stage, use_global_device_ids}> ({ ^bb0(%v234: tensor<f32>, %v235: tensor<f32>): %v236 = stablehlo.add %v234, %v235 : tensor<f32> stablehlo.return %v236 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      sdy.return %v237, %v237 : tensor<f32>, tensor<f32>
    } : (tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<12x16xi32>, tensor<12x16xi32>, tensor<12x16xf32>, tensor<12x16xi32>, tensor<12x16xi32>, tensor<12x16xi32>) -> (tensor<f32>, tensor<f32>)
    return %out0, %out1 : tensor<f32>, tensor<f32>
  }
}
