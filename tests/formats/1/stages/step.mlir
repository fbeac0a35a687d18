#over_stage = dense<[[0, 1]]> : tensor<1x2xi64>
#over_stage_by_1 = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>
module @step attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["stage"=2]>
  func.func public @main(
    %arg0: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>, tf.aliasing_output = 0 : i32},
    %arg1: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>, tf.aliasing_output = 1 : i32},
    %arg2: tensor<4x12x40xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 2 : i32},
    %arg3: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 3 : i32},
    %arg4: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>, tf.aliasing_output = 4 : i32},
    %arg5: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>, tf.aliasing_output = 5 : i32},
    %arg6: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>, tf.aliasing_output = 6 : i32},
    %arg7: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}]>, tf.aliasing_output = 7 : i32},
    %arg8: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 8 : i32},
    %arg9: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 9 : i32},
    %arg10: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 10 : i32},
    %arg11: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 11 : i32},
    %arg12: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 12 : i32},
    %arg13: tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>, tf.aliasing_output = 13 : i32},
    %arg14: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg15: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg16: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg17: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg18: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg19: tensor<12x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg20: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg21: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg22: tensor<12x16xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}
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
    tensor<4x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"stage"}, {}, {}]>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>}
  ) {
    %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9, %out10, %out11, %out12, %out13, %out14, %out15, %out16 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22)
        in_shardings=[<@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>]
        out_shardings=[<@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, [{"stage"}, {}, {}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>]
        manual_axes={"stage"} (%v0: tensor<34x12xf32>, %v1: tensor<34x12xf32>, %v2: tensor<2x12x40xf32>, %v3: tensor<2x12x20xf32>, %v4: tensor<34x12xf32>, %v5: tensor<34x12xf32>, %v6: tensor<34x12xf32>, %v7: tensor<34x12xf32>, %v8: tensor<2x12x20xf32>, %v9: tensor<2x12x20xf32>, %v10: tensor<2x12x20xf32>, %v11: tensor<2x12x20xf32>, %v12: tensor<2x12x20xf32>, %v13: tensor<2x12x20xf32>, %v14: tensor<i32>, %v15: tensor<i32>, %v16: tensor<i32>, %v17: tensor<12x16xi32>, %v18: tensor<12x16xi32>, %v19: tensor<12x16xf32>, %v20: tensor<12x16xi32>, %v21: tensor<12x16xi32>, %v22: tensor<12x16xi32>) {
      %v23 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
      %v24 = stablehlo.constant dense<7.07106769e-1> : tensor<f32>
      %v25 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
      %v26 = stablehlo.constant dense<16> : tensor<i32>
      %v27 = stablehlo.constant dense<687320513> : tensor<i32>
      %v28 = stablehlo.constant dense<1406735075> : tensor<i32>
      %v29 = stablehlo.add %v14, %v28 : tensor<i32>
      %v30 = stablehlo.constant dense<1.00000001e-1> : tensor<f32>
      %v31 = stablehlo.constant dense<8.99999976e-1> : tensor<f32>
      %v32 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v33 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v34 = stablehlo.reduce(%v19 init: %v33) applies stablehlo.add across dimensions = [0, 1] : (tensor<12x16xf32>, tensor<f32>) -> tensor<f32>
      %v35 = stablehlo.maximum %v34, %v25 : tensor<f32>
      %v36 = stablehlo.divide %v25, %v35 : tensor<f32>
      %v37 = stablehlo.constant dense<1.12837923e0> : tensor<f32>
      %v38 = stablehlo.reshape %v17 : (tensor<12x16xi32>) -> tensor<2x6x16xi32>
      %v39 = stablehlo.iota dim = 0 : tensor<12xi32>
      %v40 = stablehlo.constant dense<0> : tensor<i32>
      %v41 = stablehlo.constant dense<12> : tensor<i32>
      %v42 = stablehlo.broadcast_in_dim %v40, dims = [] : (tensor<i32>) -> tensor<12xi32>
      %v43 = stablehlo.add %v39, %v42 : tensor<12xi32>
      %v44 = stablehlo.reshape %v43 : (tensor<12xi32>) -> tensor<2x6xi32>
      %v45 = stablehlo.reshape %v18 : (tensor<12x16xi32>) -> tensor<2x6x16xi32>
      %v46 = stablehlo.reshape %v19 : (tensor<12x16xf32>) -> tensor<2x6x16xf32>
      %v47 = "stablehlo.all_gather"(%v0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = #over_stage, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<34x12xf32>) -> tensor<68x12xf32>
      %v48 = stablehlo.reshape %v47 : (tensor<68x12xf32>) -> tensor<1x68x12xf32>
      %v49 = stablehlo.slice %v48 [0:1, 0:67, 0:12] : (tensor<1x68x12xf32>) -> tensor<1x67x12xf32>
      %v50 = stablehlo.reshape %v49 : (tensor<1x67x12xf32>) -> tensor<67x12xf32>
      %v51 = stablehlo.iota dim = 0 : tensor<20xi32>
      %v52 = stablehlo.constant dense<0> : tensor<i32>
      %v53 = stablehlo.constant dense<20> : tensor<i32>
      %v54 = stablehlo.broadcast_in_dim %v52, dims = [] : (tensor<i32>) -> tensor<20xi32>
      %v55 = stablehlo.add %v51, %v54 : tensor<20xi32>
      %v56 = stablehlo.iota dim = 0 : tensor<16xi32>
      %v57 = stablehlo.constant dense<0> : tensor<i32>
      %v58 = stablehlo.constant dense<16> : tensor<i32>
      %v59 = stablehlo.broadcast_in_dim %v57, dims = [] : (tensor<i32>) -> tensor<16xi32>
      %v60 = stablehlo.add %v56, %v59 : tensor<16xi32>
      %v61 = "stablehlo.all_gather"(%v1) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>, replica_groups = #over_stage, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<34x12xf32>) -> tensor<68x12xf32>
      %v62 = stablehlo.reshape %v61 : (tensor<68x12xf32>) -> tensor<1x68x12xf32>
      %v63 = stablehlo.slice %v62 [0:1, 0:67, 0:12] : (tensor<1x68x12xf32>) -> tensor<1x67x12xf32>
      %v64 = stablehlo.reshape %v63 : (tensor<1x67x12xf32>) -> tensor<67x12xf32>
      %v65 = stablehlo.iota dim = 0 : tensor<67xi32>
      %v66 = stablehlo.constant dense<0> : tensor<i32>
      %v67 = stablehlo.constant dense<67> : tensor<i32>
      %v68 = stablehlo.broadcast_in_dim %v66, dims = [] : (tensor<i32>) -> tensor<67xi32>
      %v69 = stablehlo.add %v65, %v68 : tensor<67xi32>
      %v70 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16x12xf32>
      %v71 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<4x6x16x12xf32>
      %v72 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<4x6x16x20xf32>
      %v73 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<1x6x16x12xf32>
      %v74 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<67x12xf32>
      %v75 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<2x12x40xf32>
      %v76 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<2x12x20xf32>
      %v77 = stablehlo.iota dim = 0 : tensor<1xi32>
      %v78 = stablehlo.constant dense<0> : tensor<i32>
      %v79 = stablehlo.constant dense<2> : tensor<i32>
      %v80 = stablehlo.partition_id : tensor<ui32>
      %v81 = stablehlo.convert %v80 : (tensor<ui32>) -> tensor<i32>
      %v82 = stablehlo.constant dense<1> : tensor<i32>
      %v83 = stablehlo.divide %v81, %v82 : tensor<i32>
      %v84 = stablehlo.constant dense<2> : tensor<i32>
      %v85 = stablehlo.remainder %v83, %v84 : tensor<i32>
      %v86 = stablehlo.constant dense<1> : tensor<i32>
      %v87 = stablehlo.multiply %v85, %v86 : tensor<i32>
      %v88 = stablehlo.add %v78, %v87 : tensor<i32>
      %v89 = stablehlo.constant dense<1> : tensor<i32>
      %v90 = stablehlo.add %v88, %v89 : tensor<i32>
      %v91 = stablehlo.minimum %v79, %v90 : tensor<i32>
      %v92 = stablehlo.broadcast_in_dim %v88, dims = [] : (tensor<i32>) -> tensor<1xi32>
      %v93 = stablehlo.add %v77, %v92 : tensor<1xi32>
      %v94 = stablehlo.reshape %v93 : (tensor<1xi32>) -> tensor<i32>
      %v95 = stablehlo.constant dense<2> : tensor<i32>
      %v96 = stablehlo.constant dense<0> : tensor<i32>
      %v97 = stablehlo.constant dense<1> : tensor<i32>
      %v98 = stablehlo.add %v96, %v94 : tensor<i32>
      %v99 = stablehlo.constant dense<[1, 0]> : tensor<2xi32>
      %v100 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
      %v101 = stablehlo.constant dense<[0, 2]> : tensor<2xi32>
      %v102 = stablehlo.constant dense<[0, 0]> : tensor<2xi32>
      %v103 = stablehlo.constant dense<[2, 1]> : tensor<2xi32>
      %v104 = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
      %v105 = stablehlo.subtract %v97, %v94 : tensor<i32>
      %v106 = stablehlo.add %v97, %v105 : tensor<i32>
      %v107 = stablehlo.constant dense<0> : tensor<i32>
      %v108 = stablehlo.constant dense<4> : tensor<i32>
      %v1348, %v1349, %v1350, %v1351, %v1352, %v1353, %v1354, %v1355, %v1356, %v1357, %v1358, %v1359 = stablehlo.while(%v109 = %v107, %v110 = %v70, %v111 = %v70, %v112 = %v71, %v113 = %v72, %v114 = %v72, %v115 = %v73, %v116 = %v32, %v117 = %v74, %v118 = %v74, %v119 = %v75, %v120 = %v76) : tensor<i32>, tensor<6x16x12xf32>, tensor<6x16x12xf32>, tensor<4x6x16x12xf32>, tensor<4x6x16x20xf32>, tensor<4x6x16x20xf32>, tensor<1x6x16x12xf32>, tensor<f32>, tensor<67x12xf32>, tensor<67x12xf32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>
      cond {
        %v1360 = stablehlo.compare LT, %v109, %v108 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v1360 : tensor<i1>
      } do {
        %v121 = stablehlo.constant dense<3> : tensor<i32>
        %v122 = "stablehlo.collective_permute"(%v111) <{channel_handle = #stablehlo.channel_handle<handle = 3, type = 1>, source_target_pairs = #over_stage_by_1}> : (tensor<6x16x12xf32>) -> tensor<6x16x12xf32>
        %v123 = stablehlo.subtract %v109, %v98 : tensor<i32>
        %v124 = stablehlo.maximum %v123, %v96 : tensor<i32>
        %v125 = stablehlo.minimum %v124, %v97 : tensor<i32>
        %v126 = stablehlo.compare EQ, %v125, %v123 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        %v127 = stablehlo.divide %v125, %v95 : tensor<i32>
        %v128 = stablehlo.multiply %v127, %v95 : tensor<i32>
        %v129 = stablehlo.remainder %v125, %v95 : tensor<i32>
        %v130 = stablehlo.subtract %v129, %v129 : tensor<i32>
        %v131 = stablehlo.add %v130, %v94 : tensor<i32>
        %v132 = stablehlo.add %v128, %v129 : tensor<i32>
        %v133 = stablehlo.constant dense<0> : tensor<i32>
        %v134 = stablehlo.dynamic_slice %v99, %v131, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v135 = stablehlo.reshape %v134 : (tensor<1xi32>) -> tensor<i32>
        %v136 = stablehlo.select %v126, %v135, %v96 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v137 = stablehlo.constant dense<0> : tensor<i32>
        %v163, %v164, %v165 = stablehlo.while(%v138 = %v137, %v139 = %v136, %v140 = %v110) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        cond {
          %v166 = stablehlo.compare LT, %v138, %v136 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v166 : tensor<i1>
        } do {
          %v141 = stablehlo.constant dense<1> : tensor<i32>
          %v142 = stablehlo.subtract %v136, %v141 : tensor<i32>
          %v143 = stablehlo.add %v132, %v138 : tensor<i32>
          %v144 = stablehlo.constant dense<0> : tensor<i32>
          %v145 = stablehlo.dynamic_slice %v38, %v143, %v144, %v144, sizes = [1, 6, 16] : (tensor<2x6x16xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xi32>
          %v146 = stablehlo.reshape %v145 : (tensor<1x6x16xi32>) -> tensor<6x16xi32>
          %v147 = stablehlo.constant dense<0> : tensor<i32>
          %v148 = stablehlo.constant dense<67> : tensor<i32>
          %v149 = stablehlo.broadcast_in_dim %v147, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v150 = stablehlo.compare GE, %v146, %v149 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v151 = stablehlo.broadcast_in_dim %v148, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v152 = stablehlo.compare LT, %v146, %v151 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v153 = stablehlo.and %v150, %v152 : tensor<6x16xi1>
          %v154 = stablehlo.broadcast_in_dim %v147, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v155 = stablehlo.subtract %v146, %v154 : tensor<6x16xi32>
          %v156 = "stablehlo.gather"(%v50, %v155) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 12>}> : (tensor<67x12xf32>, tensor<6x16xi32>) -> tensor<6x16x12xf32>
          %v157 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v158 = stablehlo.broadcast_in_dim %v157, dims = [] : (tensor<f32>) -> tensor<6x16x12xf32>
          %v159 = stablehlo.broadcast_in_dim %v153, dims = [0, 1] : (tensor<6x16xi1>) -> tensor<6x16x12xi1>
          %v160 = stablehlo.select %v159, %v156, %v158 : (tensor<6x16x12xi1>, tensor<6x16x12xf32>, tensor<6x16x12xf32>) -> tensor<6x16x12xf32>
          %v161 = stablehlo.constant dense<1> : tensor<i32>
          %v162 = stablehlo.add %v138, %v161 : tensor<i32>
          stablehlo.return %v162, %v139, %v160 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        }
        %v167 = stablehlo.constant dense<0> : tensor<i32>
        %v168 = stablehlo.dynamic_slice %v100, %v131, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v169 = stablehlo.reshape %v168 : (tensor<1xi32>) -> tensor<i32>
        %v170 = stablehlo.select %v126, %v169, %v96 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v171 = stablehlo.constant dense<0> : tensor<i32>
        %v172 = stablehlo.dynamic_slice %v44, %v132, %v171, sizes = [1, 6] : (tensor<2x6xi32>, tensor<i32>, tensor<i32>) -> tensor<1x6xi32>
        %v173 = stablehlo.reshape %v172 : (tensor<1x6xi32>) -> tensor<6xi32>
        %v174 = stablehlo.constant dense<0> : tensor<i32>
        %v175 = stablehlo.dynamic_slice %v101, %v131, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v176 = stablehlo.reshape %v175 : (tensor<1xi32>) -> tensor<i32>
        %v177 = stablehlo.constant dense<0> : tensor<i32>
        %v178 = stablehlo.dynamic_slice %v102, %v131, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v179 = stablehlo.reshape %v178 : (tensor<1xi32>) -> tensor<i32>
        %v180 = stablehlo.broadcast_in_dim %v26, dims = [] : (tensor<i32>) -> tensor<6xi32>
        %v181 = stablehlo.multiply %v173, %v180 : tensor<6xi32>
        %v182 = stablehlo.broadcast_in_dim %v181, dims = [0] : (tensor<6xi32>) -> tensor<6x16xi32>
        %v183 = stablehlo.broadcast_in_dim %v60, dims = [1] : (tensor<16xi32>) -> tensor<6x16xi32>
        %v184 = stablehlo.add %v182, %v183 : tensor<6x16xi32>
        %v185 = stablehlo.constant dense<0> : tensor<i32>
        %v186 = stablehlo.dynamic_slice %v103, %v131, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v187 = stablehlo.reshape %v186 : (tensor<1xi32>) -> tensor<i32>
        %v188 = stablehlo.remainder %v132, %v187 : tensor<i32>
        %v189 = stablehlo.multiply %v188, %v169 : tensor<i32>
        %v190 = stablehlo.add %v179, %v189 : tensor<i32>
        %v191 = stablehlo.constant dense<0> : tensor<i32>
        %v641, %v642, %v643, %v644, %v645, %v646 = stablehlo.while(%v192 = %v191, %v193 = %v170, %v194 = %v165, %v195 = %v112, %v196 = %v113, %v197 = %v114) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<4x6x16x12xf32>, tensor<4x6x16x20xf32>, tensor<4x6x16x20xf32>
        cond {
          %v647 = stablehlo.compare LT, %v192, %v170 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v647 : tensor<i1>
        } do {
          %v198 = stablehlo.constant dense<1> : tensor<i32>
          %v199 = stablehlo.subtract %v170, %v198 : tensor<i32>
          %v200 = stablehlo.add %v176, %v192 : tensor<i32>
          %v201 = stablehlo.add %v179, %v192 : tensor<i32>
          %v202 = stablehlo.constant dense<0> : tensor<i32>
          %v203 = stablehlo.dynamic_slice %v2, %v201, %v202, %v202, sizes = [1, 12, 40] : (tensor<2x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x40xf32>
          %v204 = stablehlo.reshape %v203 : (tensor<1x12x40xf32>) -> tensor<12x40xf32>
          %v205 = stablehlo.constant dense<0> : tensor<i32>
          %v206 = stablehlo.dynamic_slice %v3, %v201, %v205, %v205, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
          %v207 = stablehlo.reshape %v206 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
          %v208 = stablehlo.reshape %v194 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v209 = stablehlo.dot_general %v208, %v204, batching_dims = [] x [], contracting_dims = [1] x [0] : (tensor<96x12xf32>, tensor<12x40xf32>) -> tensor<96x40xf32>
          %v210 = stablehlo.reshape %v209 : (tensor<96x40xf32>) -> tensor<6x16x40xf32>
          %v211 = stablehlo.slice %v210 [0:6, 0:16, 0:20] : (tensor<6x16x40xf32>) -> tensor<6x16x20xf32>
          %v212 = stablehlo.slice %v210 [0:6, 0:16, 20:40] : (tensor<6x16x40xf32>) -> tensor<6x16x20xf32>
          %v213 = stablehlo.broadcast_in_dim %v23, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v214 = stablehlo.multiply %v213, %v211 : tensor<6x16x20xf32>
          %v215 = stablehlo.broadcast_in_dim %v24, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v216 = stablehlo.multiply %v211, %v215 : tensor<6x16x20xf32>
          %v217 = "chlo.erf"(%v216) : (tensor<6x16x20xf32>) -> tensor<6x16x20xf32>
          %v218 = stablehlo.broadcast_in_dim %v25, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v219 = stablehlo.add %v218, %v217 : tensor<6x16x20xf32>
          %v220 = stablehlo.multiply %v214, %v219 : tensor<6x16x20xf32>
          %v221 = stablehlo.multiply %v220, %v212 : tensor<6x16x20xf32>
          %v222 = stablehlo.xor %v14, %v27 : tensor<i32>
          %v223 = stablehlo.constant dense<466688986> : tensor<i32>
          %v224 = stablehlo.xor %v222, %v223 : tensor<i32>
          %v225 = stablehlo.add %v15, %v14 : tensor<i32>
          %v226 = stablehlo.add %v200, %v27 : tensor<i32>
          %v227 = stablehlo.add %v225, %v226 : tensor<i32>
          %v228 = stablehlo.constant dense<13> : tensor<i32>
          %v229 = stablehlo.shift_left %v226, %v228 : tensor<i32>
          %v230 = stablehlo.constant dense<19> : tensor<i32>
          %v231 = stablehlo.shift_right_logical %v226, %v230 : tensor<i32>
          %v232 = stablehlo.or %v229, %v231 : tensor<i32>
          %v233 = stablehlo.xor %v227, %v232 : tensor<i32>
          %v234 = stablehlo.add %v227, %v233 : tensor<i32>
          %v235 = stablehlo.constant dense<15> : tensor<i32>
          %v236 = stablehlo.shift_left %v233, %v235 : tensor<i32>
          %v237 = stablehlo.constant dense<17> : tensor<i32>
          %v238 = stablehlo.shift_right_logical %v233, %v237 : tensor<i32>
          %v239 = stablehlo.or %v236, %v238 : tensor<i32>
          %v240 = stablehlo.xor %v234, %v239 : tensor<i32>
          %v241 = stablehlo.add %v234, %v240 : tensor<i32>
          %v242 = stablehlo.constant dense<26> : tensor<i32>
          %v243 = stablehlo.shift_left %v240, %v242 : tensor<i32>
          %v244 = stablehlo.constant dense<6> : tensor<i32>
          %v245 = stablehlo.shift_right_logical %v240, %v244 : tensor<i32>
          %v246 = stablehlo.or %v243, %v245 : tensor<i32>
          %v247 = stablehlo.xor %v241, %v246 : tensor<i32>
          %v248 = stablehlo.add %v241, %v247 : tensor<i32>
          %v249 = stablehlo.constant dense<6> : tensor<i32>
          %v250 = stablehlo.shift_left %v247, %v249 : tensor<i32>
          %v251 = stablehlo.constant dense<26> : tensor<i32>
          %v252 = stablehlo.shift_right_logical %v247, %v251 : tensor<i32>
          %v253 = stablehlo.or %v250, %v252 : tensor<i32>
          %v254 = stablehlo.xor %v248, %v253 : tensor<i32>
          %v255 = stablehlo.constant dense<1> : tensor<i32>
          %v256 = stablehlo.add %v224, %v255 : tensor<i32>
          %v257 = stablehlo.add %v248, %v27 : tensor<i32>
          %v258 = stablehlo.add %v254, %v256 : tensor<i32>
          %v259 = stablehlo.add %v257, %v258 : tensor<i32>
          %v260 = stablehlo.constant dense<17> : tensor<i32>
          %v261 = stablehlo.shift_left %v258, %v260 : tensor<i32>
          %v262 = stablehlo.constant dense<15> : tensor<i32>
          %v263 = stablehlo.shift_right_logical %v258, %v262 : tensor<i32>
          %v264 = stablehlo.or %v261, %v263 : tensor<i32>
          %v265 = stablehlo.xor %v259, %v264 : tensor<i32>
          %v266 = stablehlo.add %v259, %v265 : tensor<i32>
          %v267 = stablehlo.constant dense<29> : tensor<i32>
          %v268 = stablehlo.shift_left %v265, %v267 : tensor<i32>
          %v269 = stablehlo.constant dense<3> : tensor<i32>
          %v270 = stablehlo.shift_right_logical %v265, %v269 : tensor<i32>
          %v271 = stablehlo.or %v268, %v270 : tensor<i32>
          %v272 = stablehlo.xor %v266, %v271 : tensor<i32>
          %v273 = stablehlo.add %v266, %v272 : tensor<i32>
          %v274 = stablehlo.constant dense<16> : tensor<i32>
          %v275 = stablehlo.shift_left %v272, %v274 : tensor<i32>
          %v276 = stablehlo.constant dense<16> : tensor<i32>
          %v277 = stablehlo.shift_right_logical %v272, %v276 : tensor<i32>
          %v278 = stablehlo.or %v275, %v277 : tensor<i32>
          %v279 = stablehlo.xor %v273, %v278 : tensor<i32>
          %v280 = stablehlo.add %v273, %v279 : tensor<i32>
          %v281 = stablehlo.constant dense<24> : tensor<i32>
          %v282 = stablehlo.shift_left %v279, %v281 : tensor<i32>
          %v283 = stablehlo.constant dense<8> : tensor<i32>
          %v284 = stablehlo.shift_right_logical %v279, %v283 : tensor<i32>
          %v285 = stablehlo.or %v282, %v284 : tensor<i32>
          %v286 = stablehlo.xor %v280, %v285 : tensor<i32>
          %v287 = stablehlo.constant dense<2> : tensor<i32>
          %v288 = stablehlo.add %v14, %v287 : tensor<i32>
          %v289 = stablehlo.add %v280, %v224 : tensor<i32>
          %v290 = stablehlo.add %v286, %v288 : tensor<i32>
          %v291 = stablehlo.add %v289, %v290 : tensor<i32>
          %v292 = stablehlo.constant dense<13> : tensor<i32>
          %v293 = stablehlo.shift_left %v290, %v292 : tensor<i32>
          %v294 = stablehlo.constant dense<19> : tensor<i32>
          %v295 = stablehlo.shift_right_logical %v290, %v294 : tensor<i32>
          %v296 = stablehlo.or %v293, %v295 : tensor<i32>
          %v297 = stablehlo.xor %v291, %v296 : tensor<i32>
          %v298 = stablehlo.add %v291, %v297 : tensor<i32>
          %v299 = stablehlo.constant dense<15> : tensor<i32>
          %v300 = stablehlo.shift_left %v297, %v299 : tensor<i32>
          %v301 = stablehlo.constant dense<17> : tensor<i32>
          %v302 = stablehlo.shift_right_logical %v297, %v301 : tensor<i32>
          %v303 = stablehlo.or %v300, %v302 : tensor<i32>
          %v304 = stablehlo.xor %v298, %v303 : tensor<i32>
          %v305 = stablehlo.add %v298, %v304 : tensor<i32>
          %v306 = stablehlo.constant dense<26> : tensor<i32>
          %v307 = stablehlo.shift_left %v304, %v306 : tensor<i32>
          %v308 = stablehlo.constant dense<6> : tensor<i32>
          %v309 = stablehlo.shift_right_logical %v304, %v308 : tensor<i32>
          %v310 = stablehlo.or %v307, %v309 : tensor<i32>
          %v311 = stablehlo.xor %v305, %v310 : tensor<i32>
          %v312 = stablehlo.add %v305, %v311 : tensor<i32>
          %v313 = stablehlo.constant dense<6> : tensor<i32>
          %v314 = stablehlo.shift_left %v311, %v313 : tensor<i32>
          %v315 = stablehlo.constant dense<26> : tensor<i32>
          %v316 = stablehlo.shift_right_logical %v311, %v315 : tensor<i32>
          %v317 = stablehlo.or %v314, %v316 : tensor<i32>
          %v318 = stablehlo.xor %v312, %v317 : tensor<i32>
          %v319 = stablehlo.constant dense<3> : tensor<i32>
          %v320 = stablehlo.add %v27, %v319 : tensor<i32>
          %v321 = stablehlo.add %v312, %v14 : tensor<i32>
          %v322 = stablehlo.add %v318, %v320 : tensor<i32>
          %v323 = stablehlo.add %v321, %v322 : tensor<i32>
          %v324 = stablehlo.constant dense<17> : tensor<i32>
          %v325 = stablehlo.shift_left %v322, %v324 : tensor<i32>
          %v326 = stablehlo.constant dense<15> : tensor<i32>
          %v327 = stablehlo.shift_right_logical %v322, %v326 : tensor<i32>
          %v328 = stablehlo.or %v325, %v327 : tensor<i32>
          %v329 = stablehlo.xor %v323, %v328 : tensor<i32>
          %v330 = stablehlo.add %v323, %v329 : tensor<i32>
          %v331 = stablehlo.constant dense<29> : tensor<i32>
          %v332 = stablehlo.shift_left %v329, %v331 : tensor<i32>
          %v333 = stablehlo.constant dense<3> : tensor<i32>
          %v334 = stablehlo.shift_right_logical %v329, %v333 : tensor<i32>
          %v335 = stablehlo.or %v332, %v334 : tensor<i32>
          %v336 = stablehlo.xor %v330, %v335 : tensor<i32>
          %v337 = stablehlo.add %v330, %v336 : tensor<i32>
          %v338 = stablehlo.constant dense<16> : tensor<i32>
          %v339 = stablehlo.shift_left %v336, %v338 : tensor<i32>
          %v340 = stablehlo.constant dense<16> : tensor<i32>
          %v341 = stablehlo.shift_right_logical %v336, %v340 : tensor<i32>
          %v342 = stablehlo.or %v339, %v341 : tensor<i32>
          %v343 = stablehlo.xor %v337, %v342 : tensor<i32>
          %v344 = stablehlo.add %v337, %v343 : tensor<i32>
          %v345 = stablehlo.constant dense<24> : tensor<i32>
          %v346 = stablehlo.shift_left %v343, %v345 : tensor<i32>
          %v347 = stablehlo.constant dense<8> : tensor<i32>
          %v348 = stablehlo.shift_right_logical %v343, %v347 : tensor<i32>
          %v349 = stablehlo.or %v346, %v348 : tensor<i32>
          %v350 = stablehlo.xor %v344, %v349 : tensor<i32>
          %v351 = stablehlo.constant dense<4> : tensor<i32>
          %v352 = stablehlo.add %v224, %v351 : tensor<i32>
          %v353 = stablehlo.add %v344, %v27 : tensor<i32>
          %v354 = stablehlo.add %v350, %v352 : tensor<i32>
          %v355 = stablehlo.add %v353, %v354 : tensor<i32>
          %v356 = stablehlo.constant dense<13> : tensor<i32>
          %v357 = stablehlo.shift_left %v354, %v356 : tensor<i32>
          %v358 = stablehlo.constant dense<19> : tensor<i32>
          %v359 = stablehlo.shift_right_logical %v354, %v358 : tensor<i32>
          %v360 = stablehlo.or %v357, %v359 : tensor<i32>
          %v361 = stablehlo.xor %v355, %v360 : tensor<i32>
          %v362 = stablehlo.add %v355, %v361 : tensor<i32>
          %v363 = stablehlo.constant dense<15> : tensor<i32>
          %v364 = stablehlo.shift_left %v361, %v363 : tensor<i32>
          %v365 = stablehlo.constant dense<17> : tensor<i32>
          %v366 = stablehlo.shift_right_logical %v361, %v365 : tensor<i32>
          %v367 = stablehlo.or %v364, %v366 : tensor<i32>
          %v368 = stablehlo.xor %v362, %v367 : tensor<i32>
          %v369 = stablehlo.add %v362, %v368 : tensor<i32>
          %v370 = stablehlo.constant dense<26> : tensor<i32>
          %v371 = stablehlo.shift_left %v368, %v370 : tensor<i32>
          %v372 = stablehlo.constant dense<6> : tensor<i32>
          %v373 = stablehlo.shift_right_logical %v368, %v372 : tensor<i32>
          %v374 = stablehlo.or %v371, %v373 : tensor<i32>
          %v375 = stablehlo.xor %v369, %v374 : tensor<i32>
          %v376 = stablehlo.add %v369, %v375 : tensor<i32>
          %v377 = stablehlo.constant dense<6> : tensor<i32>
          %v378 = stablehlo.shift_left %v375, %v377 : tensor<i32>
          %v379 = stablehlo.constant dense<26> : tensor<i32>
          %v380 = stablehlo.shift_right_logical %v375, %v379 : tensor<i32>
          %v381 = stablehlo.or %v378, %v380 : tensor<i32>
          %v382 = stablehlo.xor %v376, %v381 : tensor<i32>
          %v383 = stablehlo.constant dense<5> : tensor<i32>
          %v384 = stablehlo.add %v14, %v383 : tensor<i32>
          %v385 = stablehlo.add %v376, %v224 : tensor<i32>
          %v386 = stablehlo.add %v382, %v384 : tensor<i32>
          %v387 = stablehlo.xor %v385, %v386 : tensor<i32>
          %v388 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v389 = stablehlo.divide %v221, %v388 : tensor<6x16x20xf32>
          %v390 = stablehlo.broadcast_in_dim %v55, dims = [2] : (tensor<20xi32>) -> tensor<6x16x20xi32>
          %v391 = stablehlo.xor %v387, %v29 : tensor<i32>
          %v392 = stablehlo.constant dense<466688986> : tensor<i32>
          %v393 = stablehlo.xor %v391, %v392 : tensor<i32>
          %v394 = stablehlo.broadcast_in_dim %v387, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v395 = stablehlo.add %v390, %v394 : tensor<6x16x20xi32>
          %v396 = stablehlo.broadcast_in_dim %v29, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v397 = stablehlo.add %v184, %v396 : tensor<6x16xi32>
          %v398 = stablehlo.broadcast_in_dim %v397, dims = [0, 1] : (tensor<6x16xi32>) -> tensor<6x16x20xi32>
          %v399 = stablehlo.add %v395, %v398 : tensor<6x16x20xi32>
          %v400 = stablehlo.constant dense<13> : tensor<i32>
          %v401 = stablehlo.broadcast_in_dim %v400, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v402 = stablehlo.shift_left %v397, %v401 : tensor<6x16xi32>
          %v403 = stablehlo.constant dense<19> : tensor<i32>
          %v404 = stablehlo.broadcast_in_dim %v403, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v405 = stablehlo.shift_right_logical %v397, %v404 : tensor<6x16xi32>
          %v406 = stablehlo.or %v402, %v405 : tensor<6x16xi32>
          %v407 = stablehlo.broadcast_in_dim %v406, dims = [0, 1] : (tensor<6x16xi32>) -> tensor<6x16x20xi32>
          %v408 = stablehlo.xor %v399, %v407 : tensor<6x16x20xi32>
          %v409 = stablehlo.add %v399, %v408 : tensor<6x16x20xi32>
          %v410 = stablehlo.constant dense<15> : tensor<i32>
          %v411 = stablehlo.broadcast_in_dim %v410, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v412 = stablehlo.shift_left %v408, %v411 : tensor<6x16x20xi32>
          %v413 = stablehlo.constant dense<17> : tensor<i32>
          %v414 = stablehlo.broadcast_in_dim %v413, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v415 = stablehlo.shift_right_logical %v408, %v414 : tensor<6x16x20xi32>
          %v416 = stablehlo.or %v412, %v415 : tensor<6x16x20xi32>
          %v417 = stablehlo.xor %v409, %v416 : tensor<6x16x20xi32>
          %v418 = stablehlo.add %v409, %v417 : tensor<6x16x20xi32>
          %v419 = stablehlo.constant dense<26> : tensor<i32>
          %v420 = stablehlo.broadcast_in_dim %v419, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v421 = stablehlo.shift_left %v417, %v420 : tensor<6x16x20xi32>
          %v422 = stablehlo.constant dense<6> : tensor<i32>
          %v423 = stablehlo.broadcast_in_dim %v422, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v424 = stablehlo.shift_right_logical %v417, %v423 : tensor<6x16x20xi32>
          %v425 = stablehlo.or %v421, %v424 : tensor<6x16x20xi32>
          %v426 = stablehlo.xor %v418, %v425 : tensor<6x16x20xi32>
          %v427 = stablehlo.add %v418, %v426 : tensor<6x16x20xi32>
          %v428 = stablehlo.constant dense<6> : tensor<i32>
          %v429 = stablehlo.broadcast_in_dim %v428, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v430 = stablehlo.shift_left %v426, %v429 : tensor<6x16x20xi32>
          %v431 = stablehlo.constant dense<26> : tensor<i32>
          %v432 = stablehlo.broadcast_in_dim %v431, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v433 = stablehlo.shift_right_logical %v426, %v432 : tensor<6x16x20xi32>
          %v434 = stablehlo.or %v430, %v433 : tensor<6x16x20xi32>
          %v435 = stablehlo.xor %v427, %v434 : tensor<6x16x20xi32>
          %v436 = stablehlo.constant dense<1> : tensor<i32>
          %v437 = stablehlo.add %v393, %v436 : tensor<i32>
          %v438 = stablehlo.broadcast_in_dim %v29, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v439 = stablehlo.add %v427, %v438 : tensor<6x16x20xi32>
          %v440 = stablehlo.broadcast_in_dim %v437, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v441 = stablehlo.add %v435, %v440 : tensor<6x16x20xi32>
          %v442 = stablehlo.add %v439, %v441 : tensor<6x16x20xi32>
          %v443 = stablehlo.constant dense<17> : tensor<i32>
          %v444 = stablehlo.broadcast_in_dim %v443, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v445 = stablehlo.shift_left %v441, %v444 : tensor<6x16x20xi32>
          %v446 = stablehlo.constant dense<15> : tensor<i32>
          %v447 = stablehlo.broadcast_in_dim %v446, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v448 = stablehlo.shift_right_logical %v441, %v447 : tensor<6x16x20xi32>
          %v449 = stablehlo.or %v445, %v448 : tensor<6x16x20xi32>
          %v450 = stablehlo.xor %v442, %v449 : tensor<6x16x20xi32>
          %v451 = stablehlo.add %v442, %v450 : tensor<6x16x20xi32>
          %v452 = stablehlo.constant dense<29> : tensor<i32>
          %v453 = stablehlo.broadcast_in_dim %v452, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v454 = stablehlo.shift_left %v450, %v453 : tensor<6x16x20xi32>
          %v455 = stablehlo.constant dense<3> : tensor<i32>
          %v456 = stablehlo.broadcast_in_dim %v455, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v457 = stablehlo.shift_right_logical %v450, %v456 : tensor<6x16x20xi32>
          %v458 = stablehlo.or %v454, %v457 : tensor<6x16x20xi32>
          %v459 = stablehlo.xor %v451, %v458 : tensor<6x16x20xi32>
          %v460 = stablehlo.add %v451, %v459 : tensor<6x16x20xi32>
          %v461 = stablehlo.constant dense<16> : tensor<i32>
          %v462 = stablehlo.broadcast_in_dim %v461, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v463 = stablehlo.shift_left %v459, %v462 : tensor<6x16x20xi32>
          %v464 = stablehlo.constant dense<16> : tensor<i32>
          %v465 = stablehlo.broadcast_in_dim %v464, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v466 = stablehlo.shift_right_logical %v459, %v465 : tensor<6x16x20xi32>
          %v467 = stablehlo.or %v463, %v466 : tensor<6x16x20xi32>
          %v468 = stablehlo.xor %v460, %v467 : tensor<6x16x20xi32>
          %v469 = stablehlo.add %v460, %v468 : tensor<6x16x20xi32>
          %v470 = stablehlo.constant dense<24> : tensor<i32>
          %v471 = stablehlo.broadcast_in_dim %v470, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v472 = stablehlo.shift_left %v468, %v471 : tensor<6x16x20xi32>
          %v473 = stablehlo.constant dense<8> : tensor<i32>
          %v474 = stablehlo.broadcast_in_dim %v473, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v475 = stablehlo.shift_right_logical %v468, %v474 : tensor<6x16x20xi32>
          %v476 = stablehlo.or %v472, %v475 : tensor<6x16x20xi32>
          %v477 = stablehlo.xor %v469, %v476 : tensor<6x16x20xi32>
          %v478 = stablehlo.constant dense<2> : tensor<i32>
          %v479 = stablehlo.add %v387, %v478 : tensor<i32>
          %v480 = stablehlo.broadcast_in_dim %v393, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v481 = stablehlo.add %v469, %v480 : tensor<6x16x20xi32>
          %v482 = stablehlo.broadcast_in_dim %v479, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v483 = stablehlo.add %v477, %v482 : tensor<6x16x20xi32>
          %v484 = stablehlo.add %v481, %v483 : tensor<6x16x20xi32>
          %v485 = stablehlo.constant dense<13> : tensor<i32>
          %v486 = stablehlo.broadcast_in_dim %v485, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v487 = stablehlo.shift_left %v483, %v486 : tensor<6x16x20xi32>
          %v488 = stablehlo.constant dense<19> : tensor<i32>
          %v489 = stablehlo.broadcast_in_dim %v488, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v490 = stablehlo.shift_right_logical %v483, %v489 : tensor<6x16x20xi32>
          %v491 = stablehlo.or %v487, %v490 : tensor<6x16x20xi32>
          %v492 = stablehlo.xor %v484, %v491 : tensor<6x16x20xi32>
          %v493 = stablehlo.add %v484, %v492 : tensor<6x16x20xi32>
          %v494 = stablehlo.constant dense<15> : tensor<i32>
          %v495 = stablehlo.broadcast_in_dim %v494, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v496 = stablehlo.shift_left %v492, %v495 : tensor<6x16x20xi32>
          %v497 = stablehlo.constant dense<17> : tensor<i32>
          %v498 = stablehlo.broadcast_in_dim %v497, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v499 = stablehlo.shift_right_logical %v492, %v498 : tensor<6x16x20xi32>
          %v500 = stablehlo.or %v496, %v499 : tensor<6x16x20xi32>
          %v501 = stablehlo.xor %v493, %v500 : tensor<6x16x20xi32>
          %v502 = stablehlo.add %v493, %v501 : tensor<6x16x20xi32>
          %v503 = stablehlo.constant dense<26> : tensor<i32>
          %v504 = stablehlo.broadcast_in_dim %v503, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v505 = stablehlo.shift_left %v501, %v504 : tensor<6x16x20xi32>
          %v506 = stablehlo.constant dense<6> : tensor<i32>
          %v507 = stablehlo.broadcast_in_dim %v506, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v508 = stablehlo.shift_right_logical %v501, %v507 : tensor<6x16x20xi32>
          %v509 = stablehlo.or %v505, %v508 : tensor<6x16x20xi32>
          %v510 = stablehlo.xor %v502, %v509 : tensor<6x16x20xi32>
          %v511 = stablehlo.add %v502, %v510 : tensor<6x16x20xi32>
          %v512 = stablehlo.constant dense<6> : tensor<i32>
          %v513 = stablehlo.broadcast_in_dim %v512, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v514 = stablehlo.shift_left %v510, %v513 : tensor<6x16x20xi32>
          %v515 = stablehlo.constant dense<26> : tensor<i32>
          %v516 = stablehlo.broadcast_in_dim %v515, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v517 = stablehlo.shift_right_logical %v510, %v516 : tensor<6x16x20xi32>
          %v518 = stablehlo.or %v514, %v517 : tensor<6x16x20xi32>
          %v519 = stablehlo.xor %v511, %v518 : tensor<6x16x20xi32>
          %v520 = stablehlo.constant dense<3> : tensor<i32>
          %v521 = stablehlo.add %v29, %v520 : tensor<i32>
          %v522 = stablehlo.broadcast_in_dim %v387, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v523 = stablehlo.add %v511, %v522 : tensor<6x16x20xi32>
          %v524 = stablehlo.broadcast_in_dim %v521, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v525 = stablehlo.add %v519, %v524 : tensor<6x16x20xi32>
          %v526 = stablehlo.add %v523, %v525 : tensor<6x16x20xi32>
          %v527 = stablehlo.constant dense<17> : tensor<i32>
          %v528 = stablehlo.broadcast_in_dim %v527, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v529 = stablehlo.shift_left %v525, %v528 : tensor<6x16x20xi32>
          %v530 = stablehlo.constant dense<15> : tensor<i32>
          %v531 = stablehlo.broadcast_in_dim %v530, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v532 = stablehlo.shift_right_logical %v525, %v531 : tensor<6x16x20xi32>
          %v533 = stablehlo.or %v529, %v532 : tensor<6x16x20xi32>
          %v534 = stablehlo.xor %v526, %v533 : tensor<6x16x20xi32>
          %v535 = stablehlo.add %v526, %v534 : tensor<6x16x20xi32>
          %v536 = stablehlo.constant dense<29> : tensor<i32>
          %v537 = stablehlo.broadcast_in_dim %v536, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v538 = stablehlo.shift_left %v534, %v537 : tensor<6x16x20xi32>
          %v539 = stablehlo.constant dense<3> : tensor<i32>
          %v540 = stablehlo.broadcast_in_dim %v539, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v541 = stablehlo.shift_right_logical %v534, %v540 : tensor<6x16x20xi32>
          %v542 = stablehlo.or %v538, %v541 : tensor<6x16x20xi32>
          %v543 = stablehlo.xor %v535, %v542 : tensor<6x16x20xi32>
          %v544 = stablehlo.add %v535, %v543 : tensor<6x16x20xi32>
          %v545 = stablehlo.constant dense<16> : tensor<i32>
          %v546 = stablehlo.broadcast_in_dim %v545, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v547 = stablehlo.shift_left %v543, %v546 : tensor<6x16x20xi32>
          %v548 = stablehlo.constant dense<16> : tensor<i32>
          %v549 = stablehlo.broadcast_in_dim %v548, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v550 = stablehlo.shift_right_logical %v543, %v549 : tensor<6x16x20xi32>
          %v551 = stablehlo.or %v547, %v550 : tensor<6x16x20xi32>
          %v552 = stablehlo.xor %v544, %v551 : tensor<6x16x20xi32>
          %v553 = stablehlo.add %v544, %v552 : tensor<6x16x20xi32>
          %v554 = stablehlo.constant dense<24> : tensor<i32>
          %v555 = stablehlo.broadcast_in_dim %v554, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v556 = stablehlo.shift_left %v552, %v555 : tensor<6x16x20xi32>
          %v557 = stablehlo.constant dense<8> : tensor<i32>
          %v558 = stablehlo.broadcast_in_dim %v557, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v559 = stablehlo.shift_right_logical %v552, %v558 : tensor<6x16x20xi32>
          %v560 = stablehlo.or %v556, %v559 : tensor<6x16x20xi32>
          %v561 = stablehlo.xor %v553, %v560 : tensor<6x16x20xi32>
          %v562 = stablehlo.constant dense<4> : tensor<i32>
          %v563 = stablehlo.add %v393, %v562 : tensor<i32>
          %v564 = stablehlo.broadcast_in_dim %v29, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v565 = stablehlo.add %v553, %v564 : tensor<6x16x20xi32>
          %v566 = stablehlo.broadcast_in_dim %v563, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v567 = stablehlo.add %v561, %v566 : tensor<6x16x20xi32>
          %v568 = stablehlo.add %v565, %v567 : tensor<6x16x20xi32>
          %v569 = stablehlo.constant dense<13> : tensor<i32>
          %v570 = stablehlo.broadcast_in_dim %v569, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v571 = stablehlo.shift_left %v567, %v570 : tensor<6x16x20xi32>
          %v572 = stablehlo.constant dense<19> : tensor<i32>
          %v573 = stablehlo.broadcast_in_dim %v572, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v574 = stablehlo.shift_right_logical %v567, %v573 : tensor<6x16x20xi32>
          %v575 = stablehlo.or %v571, %v574 : tensor<6x16x20xi32>
          %v576 = stablehlo.xor %v568, %v575 : tensor<6x16x20xi32>
          %v577 = stablehlo.add %v568, %v576 : tensor<6x16x20xi32>
          %v578 = stablehlo.constant dense<15> : tensor<i32>
          %v579 = stablehlo.broadcast_in_dim %v578, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v580 = stablehlo.shift_left %v576, %v579 : tensor<6x16x20xi32>
          %v581 = stablehlo.constant dense<17> : tensor<i32>
          %v582 = stablehlo.broadcast_in_dim %v581, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v583 = stablehlo.shift_right_logical %v576, %v582 : tensor<6x16x20xi32>
          %v584 = stablehlo.or %v580, %v583 : tensor<6x16x20xi32>
          %v585 = stablehlo.xor %v577, %v584 : tensor<6x16x20xi32>
          %v586 = stablehlo.add %v577, %v585 : tensor<6x16x20xi32>
          %v587 = stablehlo.constant dense<26> : tensor<i32>
          %v588 = stablehlo.broadcast_in_dim %v587, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v589 = stablehlo.shift_left %v585, %v588 : tensor<6x16x20xi32>
          %v590 = stablehlo.constant dense<6> : tensor<i32>
          %v591 = stablehlo.broadcast_in_dim %v590, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v592 = stablehlo.shift_right_logical %v585, %v591 : tensor<6x16x20xi32>
          %v593 = stablehlo.or %v589, %v592 : tensor<6x16x20xi32>
          %v594 = stablehlo.xor %v586, %v593 : tensor<6x16x20xi32>
          %v595 = stablehlo.add %v586, %v594 : tensor<6x16x20xi32>
          %v596 = stablehlo.constant dense<6> : tensor<i32>
          %v597 = stablehlo.broadcast_in_dim %v596, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v598 = stablehlo.shift_left %v594, %v597 : tensor<6x16x20xi32>
          %v599 = stablehlo.constant dense<26> : tensor<i32>
          %v600 = stablehlo.broadcast_in_dim %v599, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v601 = stablehlo.shift_right_logical %v594, %v600 : tensor<6x16x20xi32>
          %v602 = stablehlo.or %v598, %v601 : tensor<6x16x20xi32>
          %v603 = stablehlo.xor %v595, %v602 : tensor<6x16x20xi32>
          %v604 = stablehlo.constant dense<5> : tensor<i32>
          %v605 = stablehlo.add %v387, %v604 : tensor<i32>
          %v606 = stablehlo.broadcast_in_dim %v393, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v607 = stablehlo.add %v595, %v606 : tensor<6x16x20xi32>
          %v608 = stablehlo.broadcast_in_dim %v605, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v609 = stablehlo.add %v603, %v608 : tensor<6x16x20xi32>
          %v610 = stablehlo.xor %v607, %v609 : tensor<6x16x20xi32>
          %v611 = stablehlo.constant dense<9> : tensor<i32>
          %v612 = stablehlo.broadcast_in_dim %v611, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v613 = stablehlo.shift_right_logical %v610, %v612 : tensor<6x16x20xi32>
          %v614 = stablehlo.convert %v613 : (tensor<6x16x20xi32>) -> tensor<6x16x20xf32>
          %v615 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
          %v616 = stablehlo.broadcast_in_dim %v615, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v617 = stablehlo.add %v614, %v616 : tensor<6x16x20xf32>
          %v618 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
          %v619 = stablehlo.broadcast_in_dim %v618, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v620 = stablehlo.multiply %v617, %v619 : tensor<6x16x20xf32>
          %v621 = stablehlo.broadcast_in_dim %v30, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v622 = stablehlo.compare LT, %v620, %v621 : (tensor<6x16x20xf32>, tensor<6x16x20xf32>) -> tensor<6x16x20xi1>
          %v623 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v624 = stablehlo.select %v622, %v623, %v389 : (tensor<6x16x20xi1>, tensor<6x16x20xf32>, tensor<6x16x20xf32>) -> tensor<6x16x20xf32>
          %v625 = stablehlo.reshape %v624 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v626 = stablehlo.dot_general %v625, %v207, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x20xf32>, tensor<12x20xf32>) -> tensor<96x12xf32>
          %v627 = stablehlo.reshape %v626 : (tensor<96x12xf32>) -> tensor<6x16x12xf32>
          %v628 = stablehlo.add %v194, %v627 : tensor<6x16x12xf32>
          %v629 = stablehlo.add %v190, %v192 : tensor<i32>
          %v630 = stablehlo.broadcast_in_dim %v194, dims = [1, 2, 3] : (tensor<6x16x12xf32>) -> tensor<1x6x16x12xf32>
          %v631 = stablehlo.constant dense<0> : tensor<i32>
          %v632 = stablehlo.dynamic_update_slice %v195, %v630, %v629, %v631, %v631, %v631 : (tensor<4x6x16x12xf32>, tensor<1x6x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x6x16x12xf32>
          %v633 = stablehlo.broadcast_in_dim %v212, dims = [1, 2, 3] : (tensor<6x16x20xf32>) -> tensor<1x6x16x20xf32>
          %v634 = stablehlo.constant dense<0> : tensor<i32>
          %v635 = stablehlo.dynamic_update_slice %v196, %v633, %v629, %v634, %v634, %v634 : (tensor<4x6x16x20xf32>, tensor<1x6x16x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x6x16x20xf32>
          %v636 = stablehlo.broadcast_in_dim %v211, dims = [1, 2, 3] : (tensor<6x16x20xf32>) -> tensor<1x6x16x20xf32>
          %v637 = stablehlo.constant dense<0> : tensor<i32>
          %v638 = stablehlo.dynamic_update_slice %v197, %v636, %v629, %v637, %v637, %v637 : (tensor<4x6x16x20xf32>, tensor<1x6x16x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x6x16x20xf32>
          %v639 = stablehlo.constant dense<1> : tensor<i32>
          %v640 = stablehlo.add %v192, %v639 : tensor<i32>
          stablehlo.return %v640, %v193, %v628, %v632, %v635, %v638 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<4x6x16x12xf32>, tensor<4x6x16x20xf32>, tensor<4x6x16x20xf32>
        }
        %v648 = stablehlo.constant dense<0> : tensor<i32>
        %v649 = stablehlo.dynamic_slice %v104, %v131, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v650 = stablehlo.reshape %v649 : (tensor<1xi32>) -> tensor<i32>
        %v651 = stablehlo.select %v126, %v650, %v96 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v652 = stablehlo.constant dense<0> : tensor<i32>
        %v745, %v746, %v747, %v748, %v749, %v750 = stablehlo.while(%v653 = %v652, %v654 = %v651, %v655 = %v643, %v656 = %v115, %v657 = %v116, %v658 = %v118) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<1x6x16x12xf32>, tensor<f32>, tensor<67x12xf32>
        cond {
          %v751 = stablehlo.compare LT, %v653, %v651 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v751 : tensor<i1>
        } do {
          %v659 = stablehlo.constant dense<1> : tensor<i32>
          %v660 = stablehlo.subtract %v651, %v659 : tensor<i32>
          %v661 = stablehlo.add %v132, %v653 : tensor<i32>
          %v662 = stablehlo.constant dense<0> : tensor<i32>
          %v663 = stablehlo.dynamic_slice %v45, %v661, %v662, %v662, sizes = [1, 6, 16] : (tensor<2x6x16xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xi32>
          %v664 = stablehlo.reshape %v663 : (tensor<1x6x16xi32>) -> tensor<6x16xi32>
          %v665 = stablehlo.constant dense<0> : tensor<i32>
          %v666 = stablehlo.dynamic_slice %v46, %v661, %v665, %v665, sizes = [1, 6, 16] : (tensor<2x6x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xf32>
          %v667 = stablehlo.reshape %v666 : (tensor<1x6x16xf32>) -> tensor<6x16xf32>
          %v668 = stablehlo.reshape %v655 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v669 = stablehlo.dot_general %v668, %v64, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x12xf32>, tensor<67x12xf32>) -> tensor<96x67xf32>
          %v670 = stablehlo.reshape %v669 : (tensor<96x67xf32>) -> tensor<6x16x67xf32>
          %v671 = stablehlo.slice %v670 [0:6, 0:16, 0:16] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v672 = stablehlo.slice %v670 [0:6, 0:16, 16:32] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v673 = stablehlo.slice %v670 [0:6, 0:16, 32:48] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v674 = stablehlo.slice %v670 [0:6, 0:16, 48:64] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v675 = stablehlo.slice %v670 [0:6, 0:16, 51:67] : (tensor<6x16x67xf32>) -> tensor<6x16x16xf32>
          %v676 = stablehlo.maximum %v671, %v672 : tensor<6x16x16xf32>
          %v677 = stablehlo.maximum %v676, %v673 : tensor<6x16x16xf32>
          %v678 = stablehlo.maximum %v677, %v674 : tensor<6x16x16xf32>
          %v679 = stablehlo.maximum %v678, %v675 : tensor<6x16x16xf32>
          %v680 = stablehlo.constant dense<0xFF800000> : tensor<f32>
          %v681 = stablehlo.reduce(%v679 init: %v680) applies stablehlo.maximum across dimensions = [2] : (tensor<6x16x16xf32>, tensor<f32>) -> tensor<6x16xf32>
          %v682 = stablehlo.broadcast_in_dim %v681, dims = [0, 1] : (tensor<6x16xf32>) -> tensor<6x16x67xf32>
          %v683 = stablehlo.subtract %v670, %v682 : tensor<6x16x67xf32>
          %v684 = stablehlo.exponential %v683 : tensor<6x16x67xf32>
          %v685 = stablehlo.reshape %v684 : (tensor<6x16x67xf32>) -> tensor<6x16x1x67xf32>
          %v686 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
          %v687 = stablehlo.broadcast_in_dim %v686, dims = [] : (tensor<f32>) -> tensor<67xf32>
          %v688 = stablehlo.reshape %v685 : (tensor<6x16x1x67xf32>) -> tensor<96x67xf32>
          %v689 = stablehlo.reshape %v687 : (tensor<67xf32>) -> tensor<1x67xf32>
          %v690 = stablehlo.dot_general %v688, %v689, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x67xf32>, tensor<1x67xf32>) -> tensor<96x1xf32>
          %v691 = stablehlo.reshape %v690 : (tensor<96x1xf32>) -> tensor<6x16x1xf32>
          %v692 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v693 = stablehlo.reduce(%v691 init: %v692) applies stablehlo.add across dimensions = [2] : (tensor<6x16x1xf32>, tensor<f32>) -> tensor<6x16xf32>
          %v694 = stablehlo.log %v693 : tensor<6x16xf32>
          %v695 = stablehlo.add %v694, %v681 : tensor<6x16xf32>
          %v696 = stablehlo.constant dense<0> : tensor<i32>
          %v697 = stablehlo.constant dense<67> : tensor<i32>
          %v698 = stablehlo.broadcast_in_dim %v696, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v699 = stablehlo.compare GE, %v664, %v698 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v700 = stablehlo.broadcast_in_dim %v697, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v701 = stablehlo.compare LT, %v664, %v700 : (tensor<6x16xi32>, tensor<6x16xi32>) -> tensor<6x16xi1>
          %v702 = stablehlo.and %v699, %v701 : tensor<6x16xi1>
          %v703 = stablehlo.broadcast_in_dim %v696, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v704 = stablehlo.subtract %v664, %v703 : tensor<6x16xi32>
          %v705 = "stablehlo.gather"(%v670, %v704) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<6x16x67xf32>, tensor<6x16xi32>) -> tensor<6x16xf32>
          %v706 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v707 = stablehlo.broadcast_in_dim %v706, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v708 = stablehlo.select %v702, %v705, %v707 : (tensor<6x16xi1>, tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xf32>
          %v709 = stablehlo.subtract %v695, %v708 : tensor<6x16xf32>
          %v710 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v711 = stablehlo.compare GT, %v667, %v710 : (tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xi1>
          %v712 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v713 = stablehlo.select %v711, %v709, %v712 : (tensor<6x16xi1>, tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xf32>
          %v714 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v715 = stablehlo.reduce(%v713 init: %v714) applies stablehlo.add across dimensions = [0, 1] : (tensor<6x16xf32>, tensor<f32>) -> tensor<f32>
          %v716 = stablehlo.broadcast_in_dim %v36, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v717 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16xf32>
          %v718 = stablehlo.select %v711, %v716, %v717 : (tensor<6x16xi1>, tensor<6x16xf32>, tensor<6x16xf32>) -> tensor<6x16xf32>
          %v719 = stablehlo.divide %v718, %v693 : tensor<6x16xf32>
          %v720 = stablehlo.broadcast_in_dim %v719, dims = [0, 1] : (tensor<6x16xf32>) -> tensor<6x16x67xf32>
          %v721 = stablehlo.multiply %v720, %v684 : tensor<6x16x67xf32>
          %v722 = stablehlo.broadcast_in_dim %v664, dims = [0, 1] : (tensor<6x16xi32>) -> tensor<6x16x67xi32>
          %v723 = stablehlo.broadcast_in_dim %v69, dims = [2] : (tensor<67xi32>) -> tensor<6x16x67xi32>
          %v724 = stablehlo.compare EQ, %v722, %v723 : (tensor<6x16x67xi32>, tensor<6x16x67xi32>) -> tensor<6x16x67xi1>
          %v725 = stablehlo.negate %v718 : tensor<6x16xf32>
          %v726 = stablehlo.broadcast_in_dim %v725, dims = [0, 1] : (tensor<6x16xf32>) -> tensor<6x16x67xf32>
          %v727 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16x67xf32>
          %v728 = stablehlo.select %v724, %v726, %v727 : (tensor<6x16x67xi1>, tensor<6x16x67xf32>, tensor<6x16x67xf32>) -> tensor<6x16x67xf32>
          %v729 = stablehlo.add %v728, %v721 : tensor<6x16x67xf32>
          %v730 = stablehlo.reshape %v729 : (tensor<6x16x67xf32>) -> tensor<96x67xf32>
          %v731 = stablehlo.dot_general %v730, %v64, batching_dims = [] x [], contracting_dims = [1] x [0] : (tensor<96x67xf32>, tensor<67x12xf32>) -> tensor<96x12xf32>
          %v732 = stablehlo.reshape %v731 : (tensor<96x12xf32>) -> tensor<6x16x12xf32>
          %v733 = stablehlo.reshape %v655 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v734 = stablehlo.reshape %v729 : (tensor<6x16x67xf32>) -> tensor<96x67xf32>
          %v735 = stablehlo.dot_general %v733, %v734, batching_dims = [] x [], contracting_dims = [0] x [0] : (tensor<96x12xf32>, tensor<96x67xf32>) -> tensor<12x67xf32>
          %v736 = stablehlo.remainder %v661, %v187 : tensor<i32>
          %v737 = stablehlo.multiply %v736, %v650 : tensor<i32>
          %v738 = stablehlo.add %v179, %v737 : tensor<i32>
          %v739 = stablehlo.broadcast_in_dim %v732, dims = [1, 2, 3] : (tensor<6x16x12xf32>) -> tensor<1x6x16x12xf32>
          %v740 = stablehlo.add %v657, %v715 : tensor<f32>
          %v741 = stablehlo.transpose %v735, dims = [1, 0] : (tensor<12x67xf32>) -> tensor<67x12xf32>
          %v742 = stablehlo.add %v658, %v741 : tensor<67x12xf32>
          %v743 = stablehlo.constant dense<1> : tensor<i32>
          %v744 = stablehlo.add %v653, %v743 : tensor<i32>
          stablehlo.return %v744, %v654, %v655, %v739, %v740, %v742 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<1x6x16x12xf32>, tensor<f32>, tensor<67x12xf32>
        }
        %v752 = "stablehlo.collective_permute"(%v747) <{channel_handle = #stablehlo.channel_handle<handle = 4, type = 1>, source_target_pairs = #over_stage_by_1}> : (tensor<6x16x12xf32>) -> tensor<6x16x12xf32>
        %v753 = stablehlo.subtract %v109, %v106 : tensor<i32>
        %v754 = stablehlo.maximum %v753, %v96 : tensor<i32>
        %v755 = stablehlo.minimum %v754, %v97 : tensor<i32>
        %v756 = stablehlo.compare EQ, %v755, %v753 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        %v757 = stablehlo.divide %v755, %v95 : tensor<i32>
        %v758 = stablehlo.multiply %v757, %v95 : tensor<i32>
        %v759 = stablehlo.remainder %v755, %v95 : tensor<i32>
        %v760 = stablehlo.subtract %v759, %v759 : tensor<i32>
        %v761 = stablehlo.add %v760, %v105 : tensor<i32>
        %v762 = stablehlo.add %v758, %v759 : tensor<i32>
        %v763 = stablehlo.subtract %v97, %v761 : tensor<i32>
        %v764 = stablehlo.constant dense<0> : tensor<i32>
        %v765 = stablehlo.dynamic_slice %v104, %v763, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v766 = stablehlo.reshape %v765 : (tensor<1xi32>) -> tensor<i32>
        %v767 = stablehlo.select %v756, %v766, %v96 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v768 = stablehlo.constant dense<0> : tensor<i32>
        %v769 = stablehlo.dynamic_slice %v102, %v763, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v770 = stablehlo.reshape %v769 : (tensor<1xi32>) -> tensor<i32>
        %v771 = stablehlo.constant dense<0> : tensor<i32>
        %v772 = stablehlo.dynamic_slice %v103, %v763, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v773 = stablehlo.reshape %v772 : (tensor<1xi32>) -> tensor<i32>
        %v774 = stablehlo.constant dense<0> : tensor<i32>
        %v787, %v788, %v789 = stablehlo.while(%v775 = %v774, %v776 = %v767, %v777 = %v122) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        cond {
          %v790 = stablehlo.compare LT, %v775, %v767 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v790 : tensor<i1>
        } do {
          %v778 = stablehlo.constant dense<1> : tensor<i32>
          %v779 = stablehlo.subtract %v767, %v778 : tensor<i32>
          %v780 = stablehlo.add %v762, %v775 : tensor<i32>
          %v781 = stablehlo.remainder %v780, %v773 : tensor<i32>
          %v782 = stablehlo.multiply %v781, %v766 : tensor<i32>
          %v783 = stablehlo.add %v770, %v782 : tensor<i32>
          %v784 = stablehlo.reshape %v748 : (tensor<1x6x16x12xf32>) -> tensor<6x16x12xf32>
          %v785 = stablehlo.constant dense<1> : tensor<i32>
          %v786 = stablehlo.add %v775, %v785 : tensor<i32>
          stablehlo.return %v786, %v776, %v784 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>
        }
        %v791 = stablehlo.constant dense<0> : tensor<i32>
        %v792 = stablehlo.dynamic_slice %v100, %v763, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v793 = stablehlo.reshape %v792 : (tensor<1xi32>) -> tensor<i32>
        %v794 = stablehlo.select %v756, %v793, %v96 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v795 = stablehlo.constant dense<0> : tensor<i32>
        %v796 = stablehlo.dynamic_slice %v44, %v762, %v795, sizes = [1, 6] : (tensor<2x6xi32>, tensor<i32>, tensor<i32>) -> tensor<1x6xi32>
        %v797 = stablehlo.reshape %v796 : (tensor<1x6xi32>) -> tensor<6xi32>
        %v798 = stablehlo.constant dense<0> : tensor<i32>
        %v799 = stablehlo.dynamic_slice %v101, %v763, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v800 = stablehlo.reshape %v799 : (tensor<1xi32>) -> tensor<i32>
        %v801 = stablehlo.remainder %v762, %v773 : tensor<i32>
        %v802 = stablehlo.multiply %v801, %v793 : tensor<i32>
        %v803 = stablehlo.add %v770, %v802 : tensor<i32>
        %v804 = stablehlo.broadcast_in_dim %v26, dims = [] : (tensor<i32>) -> tensor<6xi32>
        %v805 = stablehlo.multiply %v797, %v804 : tensor<6xi32>
        %v806 = stablehlo.broadcast_in_dim %v805, dims = [0] : (tensor<6xi32>) -> tensor<6x16xi32>
        %v807 = stablehlo.broadcast_in_dim %v60, dims = [1] : (tensor<16xi32>) -> tensor<6x16xi32>
        %v808 = stablehlo.add %v806, %v807 : tensor<6x16xi32>
        %v809 = stablehlo.constant dense<0> : tensor<i32>
        %v1307, %v1308, %v1309, %v1310, %v1311 = stablehlo.while(%v810 = %v809, %v811 = %v794, %v812 = %v789, %v813 = %v119, %v814 = %v120) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>
        cond {
          %v1312 = stablehlo.compare LT, %v810, %v794 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v1312 : tensor<i1>
        } do {
          %v815 = stablehlo.constant dense<1> : tensor<i32>
          %v816 = stablehlo.subtract %v794, %v815 : tensor<i32>
          %v817 = stablehlo.subtract %v816, %v810 : tensor<i32>
          %v818 = stablehlo.add %v800, %v817 : tensor<i32>
          %v819 = stablehlo.add %v770, %v817 : tensor<i32>
          %v820 = stablehlo.add %v803, %v817 : tensor<i32>
          %v821 = stablehlo.constant dense<0> : tensor<i32>
          %v822 = stablehlo.dynamic_slice %v644, %v820, %v821, %v821, %v821, sizes = [1, 6, 16, 12] : (tensor<4x6x16x12xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16x12xf32>
          %v823 = stablehlo.reshape %v822 : (tensor<1x6x16x12xf32>) -> tensor<6x16x12xf32>
          %v824 = stablehlo.constant dense<0> : tensor<i32>
          %v825 = stablehlo.dynamic_slice %v645, %v820, %v824, %v824, %v824, sizes = [1, 6, 16, 20] : (tensor<4x6x16x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16x20xf32>
          %v826 = stablehlo.reshape %v825 : (tensor<1x6x16x20xf32>) -> tensor<6x16x20xf32>
          %v827 = stablehlo.constant dense<0> : tensor<i32>
          %v828 = stablehlo.dynamic_slice %v2, %v819, %v827, %v827, sizes = [1, 12, 40] : (tensor<2x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x40xf32>
          %v829 = stablehlo.reshape %v828 : (tensor<1x12x40xf32>) -> tensor<12x40xf32>
          %v830 = stablehlo.constant dense<0> : tensor<i32>
          %v831 = stablehlo.dynamic_slice %v3, %v819, %v830, %v830, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
          %v832 = stablehlo.reshape %v831 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
          %v833 = stablehlo.constant dense<0> : tensor<i32>
          %v834 = stablehlo.dynamic_slice %v646, %v820, %v833, %v833, %v833, sizes = [1, 6, 16, 20] : (tensor<4x6x16x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16x20xf32>
          %v835 = stablehlo.reshape %v834 : (tensor<1x6x16x20xf32>) -> tensor<6x16x20xf32>
          %v836 = stablehlo.reshape %v812 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v837 = stablehlo.dot_general %v836, %v832, batching_dims = [] x [], contracting_dims = [1] x [0] : (tensor<96x12xf32>, tensor<12x20xf32>) -> tensor<96x20xf32>
          %v838 = stablehlo.reshape %v837 : (tensor<96x20xf32>) -> tensor<6x16x20xf32>
          %v839 = stablehlo.broadcast_in_dim %v24, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v840 = stablehlo.multiply %v835, %v839 : tensor<6x16x20xf32>
          %v841 = "chlo.erf"(%v840) : (tensor<6x16x20xf32>) -> tensor<6x16x20xf32>
          %v842 = stablehlo.broadcast_in_dim %v25, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v843 = stablehlo.add %v842, %v841 : tensor<6x16x20xf32>
          %v844 = stablehlo.broadcast_in_dim %v23, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v845 = stablehlo.multiply %v844, %v835 : tensor<6x16x20xf32>
          %v846 = stablehlo.multiply %v845, %v843 : tensor<6x16x20xf32>
          %v847 = stablehlo.multiply %v846, %v826 : tensor<6x16x20xf32>
          %v848 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v849 = stablehlo.divide %v847, %v848 : tensor<6x16x20xf32>
          %v850 = stablehlo.xor %v14, %v27 : tensor<i32>
          %v851 = stablehlo.constant dense<466688986> : tensor<i32>
          %v852 = stablehlo.xor %v850, %v851 : tensor<i32>
          %v853 = stablehlo.add %v15, %v14 : tensor<i32>
          %v854 = stablehlo.add %v818, %v27 : tensor<i32>
          %v855 = stablehlo.add %v853, %v854 : tensor<i32>
          %v856 = stablehlo.constant dense<13> : tensor<i32>
          %v857 = stablehlo.shift_left %v854, %v856 : tensor<i32>
          %v858 = stablehlo.constant dense<19> : tensor<i32>
          %v859 = stablehlo.shift_right_logical %v854, %v858 : tensor<i32>
          %v860 = stablehlo.or %v857, %v859 : tensor<i32>
          %v861 = stablehlo.xor %v855, %v860 : tensor<i32>
          %v862 = stablehlo.add %v855, %v861 : tensor<i32>
          %v863 = stablehlo.constant dense<15> : tensor<i32>
          %v864 = stablehlo.shift_left %v861, %v863 : tensor<i32>
          %v865 = stablehlo.constant dense<17> : tensor<i32>
          %v866 = stablehlo.shift_right_logical %v861, %v865 : tensor<i32>
          %v867 = stablehlo.or %v864, %v866 : tensor<i32>
          %v868 = stablehlo.xor %v862, %v867 : tensor<i32>
          %v869 = stablehlo.add %v862, %v868 : tensor<i32>
          %v870 = stablehlo.constant dense<26> : tensor<i32>
          %v871 = stablehlo.shift_left %v868, %v870 : tensor<i32>
          %v872 = stablehlo.constant dense<6> : tensor<i32>
          %v873 = stablehlo.shift_right_logical %v868, %v872 : tensor<i32>
          %v874 = stablehlo.or %v871, %v873 : tensor<i32>
          %v875 = stablehlo.xor %v869, %v874 : tensor<i32>
          %v876 = stablehlo.add %v869, %v875 : tensor<i32>
          %v877 = stablehlo.constant dense<6> : tensor<i32>
          %v878 = stablehlo.shift_left %v875, %v877 : tensor<i32>
          %v879 = stablehlo.constant dense<26> : tensor<i32>
          %v880 = stablehlo.shift_right_logical %v875, %v879 : tensor<i32>
          %v881 = stablehlo.or %v878, %v880 : tensor<i32>
          %v882 = stablehlo.xor %v876, %v881 : tensor<i32>
          %v883 = stablehlo.constant dense<1> : tensor<i32>
          %v884 = stablehlo.add %v852, %v883 : tensor<i32>
          %v885 = stablehlo.add %v876, %v27 : tensor<i32>
          %v886 = stablehlo.add %v882, %v884 : tensor<i32>
          %v887 = stablehlo.add %v885, %v886 : tensor<i32>
          %v888 = stablehlo.constant dense<17> : tensor<i32>
          %v889 = stablehlo.shift_left %v886, %v888 : tensor<i32>
          %v890 = stablehlo.constant dense<15> : tensor<i32>
          %v891 = stablehlo.shift_right_logical %v886, %v890 : tensor<i32>
          %v892 = stablehlo.or %v889, %v891 : tensor<i32>
          %v893 = stablehlo.xor %v887, %v892 : tensor<i32>
          %v894 = stablehlo.add %v887, %v893 : tensor<i32>
          %v895 = stablehlo.constant dense<29> : tensor<i32>
          %v896 = stablehlo.shift_left %v893, %v895 : tensor<i32>
          %v897 = stablehlo.constant dense<3> : tensor<i32>
          %v898 = stablehlo.shift_right_logical %v893, %v897 : tensor<i32>
          %v899 = stablehlo.or %v896, %v898 : tensor<i32>
          %v900 = stablehlo.xor %v894, %v899 : tensor<i32>
          %v901 = stablehlo.add %v894, %v900 : tensor<i32>
          %v902 = stablehlo.constant dense<16> : tensor<i32>
          %v903 = stablehlo.shift_left %v900, %v902 : tensor<i32>
          %v904 = stablehlo.constant dense<16> : tensor<i32>
          %v905 = stablehlo.shift_right_logical %v900, %v904 : tensor<i32>
          %v906 = stablehlo.or %v903, %v905 : tensor<i32>
          %v907 = stablehlo.xor %v901, %v906 : tensor<i32>
          %v908 = stablehlo.add %v901, %v907 : tensor<i32>
          %v909 = stablehlo.constant dense<24> : tensor<i32>
          %v910 = stablehlo.shift_left %v907, %v909 : tensor<i32>
          %v911 = stablehlo.constant dense<8> : tensor<i32>
          %v912 = stablehlo.shift_right_logical %v907, %v911 : tensor<i32>
          %v913 = stablehlo.or %v910, %v912 : tensor<i32>
          %v914 = stablehlo.xor %v908, %v913 : tensor<i32>
          %v915 = stablehlo.constant dense<2> : tensor<i32>
          %v916 = stablehlo.add %v14, %v915 : tensor<i32>
          %v917 = stablehlo.add %v908, %v852 : tensor<i32>
          %v918 = stablehlo.add %v914, %v916 : tensor<i32>
          %v919 = stablehlo.add %v917, %v918 : tensor<i32>
          %v920 = stablehlo.constant dense<13> : tensor<i32>
          %v921 = stablehlo.shift_left %v918, %v920 : tensor<i32>
          %v922 = stablehlo.constant dense<19> : tensor<i32>
          %v923 = stablehlo.shift_right_logical %v918, %v922 : tensor<i32>
          %v924 = stablehlo.or %v921, %v923 : tensor<i32>
          %v925 = stablehlo.xor %v919, %v924 : tensor<i32>
          %v926 = stablehlo.add %v919, %v925 : tensor<i32>
          %v927 = stablehlo.constant dense<15> : tensor<i32>
          %v928 = stablehlo.shift_left %v925, %v927 : tensor<i32>
          %v929 = stablehlo.constant dense<17> : tensor<i32>
          %v930 = stablehlo.shift_right_logical %v925, %v929 : tensor<i32>
          %v931 = stablehlo.or %v928, %v930 : tensor<i32>
          %v932 = stablehlo.xor %v926, %v931 : tensor<i32>
          %v933 = stablehlo.add %v926, %v932 : tensor<i32>
          %v934 = stablehlo.constant dense<26> : tensor<i32>
          %v935 = stablehlo.shift_left %v932, %v934 : tensor<i32>
          %v936 = stablehlo.constant dense<6> : tensor<i32>
          %v937 = stablehlo.shift_right_logical %v932, %v936 : tensor<i32>
          %v938 = stablehlo.or %v935, %v937 : tensor<i32>
          %v939 = stablehlo.xor %v933, %v938 : tensor<i32>
          %v940 = stablehlo.add %v933, %v939 : tensor<i32>
          %v941 = stablehlo.constant dense<6> : tensor<i32>
          %v942 = stablehlo.shift_left %v939, %v941 : tensor<i32>
          %v943 = stablehlo.constant dense<26> : tensor<i32>
          %v944 = stablehlo.shift_right_logical %v939, %v943 : tensor<i32>
          %v945 = stablehlo.or %v942, %v944 : tensor<i32>
          %v946 = stablehlo.xor %v940, %v945 : tensor<i32>
          %v947 = stablehlo.constant dense<3> : tensor<i32>
          %v948 = stablehlo.add %v27, %v947 : tensor<i32>
          %v949 = stablehlo.add %v940, %v14 : tensor<i32>
          %v950 = stablehlo.add %v946, %v948 : tensor<i32>
          %v951 = stablehlo.add %v949, %v950 : tensor<i32>
          %v952 = stablehlo.constant dense<17> : tensor<i32>
          %v953 = stablehlo.shift_left %v950, %v952 : tensor<i32>
          %v954 = stablehlo.constant dense<15> : tensor<i32>
          %v955 = stablehlo.shift_right_logical %v950, %v954 : tensor<i32>
          %v956 = stablehlo.or %v953, %v955 : tensor<i32>
          %v957 = stablehlo.xor %v951, %v956 : tensor<i32>
          %v958 = stablehlo.add %v951, %v957 : tensor<i32>
          %v959 = stablehlo.constant dense<29> : tensor<i32>
          %v960 = stablehlo.shift_left %v957, %v959 : tensor<i32>
          %v961 = stablehlo.constant dense<3> : tensor<i32>
          %v962 = stablehlo.shift_right_logical %v957, %v961 : tensor<i32>
          %v963 = stablehlo.or %v960, %v962 : tensor<i32>
          %v964 = stablehlo.xor %v958, %v963 : tensor<i32>
          %v965 = stablehlo.add %v958, %v964 : tensor<i32>
          %v966 = stablehlo.constant dense<16> : tensor<i32>
          %v967 = stablehlo.shift_left %v964, %v966 : tensor<i32>
          %v968 = stablehlo.constant dense<16> : tensor<i32>
          %v969 = stablehlo.shift_right_logical %v964, %v968 : tensor<i32>
          %v970 = stablehlo.or %v967, %v969 : tensor<i32>
          %v971 = stablehlo.xor %v965, %v970 : tensor<i32>
          %v972 = stablehlo.add %v965, %v971 : tensor<i32>
          %v973 = stablehlo.constant dense<24> : tensor<i32>
          %v974 = stablehlo.shift_left %v971, %v973 : tensor<i32>
          %v975 = stablehlo.constant dense<8> : tensor<i32>
          %v976 = stablehlo.shift_right_logical %v971, %v975 : tensor<i32>
          %v977 = stablehlo.or %v974, %v976 : tensor<i32>
          %v978 = stablehlo.xor %v972, %v977 : tensor<i32>
          %v979 = stablehlo.constant dense<4> : tensor<i32>
          %v980 = stablehlo.add %v852, %v979 : tensor<i32>
          %v981 = stablehlo.add %v972, %v27 : tensor<i32>
          %v982 = stablehlo.add %v978, %v980 : tensor<i32>
          %v983 = stablehlo.add %v981, %v982 : tensor<i32>
          %v984 = stablehlo.constant dense<13> : tensor<i32>
          %v985 = stablehlo.shift_left %v982, %v984 : tensor<i32>
          %v986 = stablehlo.constant dense<19> : tensor<i32>
          %v987 = stablehlo.shift_right_logical %v982, %v986 : tensor<i32>
          %v988 = stablehlo.or %v985, %v987 : tensor<i32>
          %v989 = stablehlo.xor %v983, %v988 : tensor<i32>
          %v990 = stablehlo.add %v983, %v989 : tensor<i32>
          %v991 = stablehlo.constant dense<15> : tensor<i32>
          %v992 = stablehlo.shift_left %v989, %v991 : tensor<i32>
          %v993 = stablehlo.constant dense<17> : tensor<i32>
          %v994 = stablehlo.shift_right_logical %v989, %v993 : tensor<i32>
          %v995 = stablehlo.or %v992, %v994 : tensor<i32>
          %v996 = stablehlo.xor %v990, %v995 : tensor<i32>
          %v997 = stablehlo.add %v990, %v996 : tensor<i32>
          %v998 = stablehlo.constant dense<26> : tensor<i32>
          %v999 = stablehlo.shift_left %v996, %v998 : tensor<i32>
          %v1000 = stablehlo.constant dense<6> : tensor<i32>
          %v1001 = stablehlo.shift_right_logical %v996, %v1000 : tensor<i32>
          %v1002 = stablehlo.or %v999, %v1001 : tensor<i32>
          %v1003 = stablehlo.xor %v997, %v1002 : tensor<i32>
          %v1004 = stablehlo.add %v997, %v1003 : tensor<i32>
          %v1005 = stablehlo.constant dense<6> : tensor<i32>
          %v1006 = stablehlo.shift_left %v1003, %v1005 : tensor<i32>
          %v1007 = stablehlo.constant dense<26> : tensor<i32>
          %v1008 = stablehlo.shift_right_logical %v1003, %v1007 : tensor<i32>
          %v1009 = stablehlo.or %v1006, %v1008 : tensor<i32>
          %v1010 = stablehlo.xor %v1004, %v1009 : tensor<i32>
          %v1011 = stablehlo.constant dense<5> : tensor<i32>
          %v1012 = stablehlo.add %v14, %v1011 : tensor<i32>
          %v1013 = stablehlo.add %v1004, %v852 : tensor<i32>
          %v1014 = stablehlo.add %v1010, %v1012 : tensor<i32>
          %v1015 = stablehlo.xor %v1013, %v1014 : tensor<i32>
          %v1016 = stablehlo.broadcast_in_dim %v55, dims = [2] : (tensor<20xi32>) -> tensor<6x16x20xi32>
          %v1017 = stablehlo.xor %v1015, %v29 : tensor<i32>
          %v1018 = stablehlo.constant dense<466688986> : tensor<i32>
          %v1019 = stablehlo.xor %v1017, %v1018 : tensor<i32>
          %v1020 = stablehlo.broadcast_in_dim %v1015, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1021 = stablehlo.add %v1016, %v1020 : tensor<6x16x20xi32>
          %v1022 = stablehlo.broadcast_in_dim %v29, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v1023 = stablehlo.add %v808, %v1022 : tensor<6x16xi32>
          %v1024 = stablehlo.broadcast_in_dim %v1023, dims = [0, 1] : (tensor<6x16xi32>) -> tensor<6x16x20xi32>
          %v1025 = stablehlo.add %v1021, %v1024 : tensor<6x16x20xi32>
          %v1026 = stablehlo.constant dense<13> : tensor<i32>
          %v1027 = stablehlo.broadcast_in_dim %v1026, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v1028 = stablehlo.shift_left %v1023, %v1027 : tensor<6x16xi32>
          %v1029 = stablehlo.constant dense<19> : tensor<i32>
          %v1030 = stablehlo.broadcast_in_dim %v1029, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v1031 = stablehlo.shift_right_logical %v1023, %v1030 : tensor<6x16xi32>
          %v1032 = stablehlo.or %v1028, %v1031 : tensor<6x16xi32>
          %v1033 = stablehlo.broadcast_in_dim %v1032, dims = [0, 1] : (tensor<6x16xi32>) -> tensor<6x16x20xi32>
          %v1034 = stablehlo.xor %v1025, %v1033 : tensor<6x16x20xi32>
          %v1035 = stablehlo.add %v1025, %v1034 : tensor<6x16x20xi32>
          %v1036 = stablehlo.constant dense<15> : tensor<i32>
          %v1037 = stablehlo.broadcast_in_dim %v1036, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1038 = stablehlo.shift_left %v1034, %v1037 : tensor<6x16x20xi32>
          %v1039 = stablehlo.constant dense<17> : tensor<i32>
          %v1040 = stablehlo.broadcast_in_dim %v1039, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1041 = stablehlo.shift_right_logical %v1034, %v1040 : tensor<6x16x20xi32>
          %v1042 = stablehlo.or %v1038, %v1041 : tensor<6x16x20xi32>
          %v1043 = stablehlo.xor %v1035, %v1042 : tensor<6x16x20xi32>
          %v1044 = stablehlo.add %v1035, %v1043 : tensor<6x16x20xi32>
          %v1045 = stablehlo.constant dense<26> : tensor<i32>
          %v1046 = stablehlo.broadcast_in_dim %v1045, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1047 = stablehlo.shift_left %v1043, %v1046 : tensor<6x16x20xi32>
          %v1048 = stablehlo.constant dense<6> : tensor<i32>
          %v1049 = stablehlo.broadcast_in_dim %v1048, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1050 = stablehlo.shift_right_logical %v1043, %v1049 : tensor<6x16x20xi32>
          %v1051 = stablehlo.or %v1047, %v1050 : tensor<6x16x20xi32>
          %v1052 = stablehlo.xor %v1044, %v1051 : tensor<6x16x20xi32>
          %v1053 = stablehlo.add %v1044, %v1052 : tensor<6x16x20xi32>
          %v1054 = stablehlo.constant dense<6> : tensor<i32>
          %v1055 = stablehlo.broadcast_in_dim %v1054, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1056 = stablehlo.shift_left %v1052, %v1055 : tensor<6x16x20xi32>
          %v1057 = stablehlo.constant dense<26> : tensor<i32>
          %v1058 = stablehlo.broadcast_in_dim %v1057, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1059 = stablehlo.shift_right_logical %v1052, %v1058 : tensor<6x16x20xi32>
          %v1060 = stablehlo.or %v1056, %v1059 : tensor<6x16x20xi32>
          %v1061 = stablehlo.xor %v1053, %v1060 : tensor<6x16x20xi32>
          %v1062 = stablehlo.constant dense<1> : tensor<i32>
          %v1063 = stablehlo.add %v1019, %v1062 : tensor<i32>
          %v1064 = stablehlo.broadcast_in_dim %v29, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1065 = stablehlo.add %v1053, %v1064 : tensor<6x16x20xi32>
          %v1066 = stablehlo.broadcast_in_dim %v1063, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1067 = stablehlo.add %v1061, %v1066 : tensor<6x16x20xi32>
          %v1068 = stablehlo.add %v1065, %v1067 : tensor<6x16x20xi32>
          %v1069 = stablehlo.constant dense<17> : tensor<i32>
          %v1070 = stablehlo.broadcast_in_dim %v1069, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1071 = stablehlo.shift_left %v1067, %v1070 : tensor<6x16x20xi32>
          %v1072 = stablehlo.constant dense<15> : tensor<i32>
          %v1073 = stablehlo.broadcast_in_dim %v1072, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1074 = stablehlo.shift_right_logical %v1067, %v1073 : tensor<6x16x20xi32>
          %v1075 = stablehlo.or %v1071, %v1074 : tensor<6x16x20xi32>
          %v1076 = stablehlo.xor %v1068, %v1075 : tensor<6x16x20xi32>
          %v1077 = stablehlo.add %v1068, %v1076 : tensor<6x16x20xi32>
          %v1078 = stablehlo.constant dense<29> : tensor<i32>
          %v1079 = stablehlo.broadcast_in_dim %v1078, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1080 = stablehlo.shift_left %v1076, %v1079 : tensor<6x16x20xi32>
          %v1081 = stablehlo.constant dense<3> : tensor<i32>
          %v1082 = stablehlo.broadcast_in_dim %v1081, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1083 = stablehlo.shift_right_logical %v1076, %v1082 : tensor<6x16x20xi32>
          %v1084 = stablehlo.or %v1080, %v1083 : tensor<6x16x20xi32>
          %v1085 = stablehlo.xor %v1077, %v1084 : tensor<6x16x20xi32>
          %v1086 = stablehlo.add %v1077, %v1085 : tensor<6x16x20xi32>
          %v1087 = stablehlo.constant dense<16> : tensor<i32>
          %v1088 = stablehlo.broadcast_in_dim %v1087, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1089 = stablehlo.shift_left %v1085, %v1088 : tensor<6x16x20xi32>
          %v1090 = stablehlo.constant dense<16> : tensor<i32>
          %v1091 = stablehlo.broadcast_in_dim %v1090, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1092 = stablehlo.shift_right_logical %v1085, %v1091 : tensor<6x16x20xi32>
          %v1093 = stablehlo.or %v1089, %v1092 : tensor<6x16x20xi32>
          %v1094 = stablehlo.xor %v1086, %v1093 : tensor<6x16x20xi32>
          %v1095 = stablehlo.add %v1086, %v1094 : tensor<6x16x20xi32>
          %v1096 = stablehlo.constant dense<24> : tensor<i32>
          %v1097 = stablehlo.broadcast_in_dim %v1096, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1098 = stablehlo.shift_left %v1094, %v1097 : tensor<6x16x20xi32>
          %v1099 = stablehlo.constant dense<8> : tensor<i32>
          %v1100 = stablehlo.broadcast_in_dim %v1099, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1101 = stablehlo.shift_right_logical %v1094, %v1100 : tensor<6x16x20xi32>
          %v1102 = stablehlo.or %v1098, %v1101 : tensor<6x16x20xi32>
          %v1103 = stablehlo.xor %v1095, %v1102 : tensor<6x16x20xi32>
          %v1104 = stablehlo.constant dense<2> : tensor<i32>
          %v1105 = stablehlo.add %v1015, %v1104 : tensor<i32>
          %v1106 = stablehlo.broadcast_in_dim %v1019, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1107 = stablehlo.add %v1095, %v1106 : tensor<6x16x20xi32>
          %v1108 = stablehlo.broadcast_in_dim %v1105, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1109 = stablehlo.add %v1103, %v1108 : tensor<6x16x20xi32>
          %v1110 = stablehlo.add %v1107, %v1109 : tensor<6x16x20xi32>
          %v1111 = stablehlo.constant dense<13> : tensor<i32>
          %v1112 = stablehlo.broadcast_in_dim %v1111, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1113 = stablehlo.shift_left %v1109, %v1112 : tensor<6x16x20xi32>
          %v1114 = stablehlo.constant dense<19> : tensor<i32>
          %v1115 = stablehlo.broadcast_in_dim %v1114, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1116 = stablehlo.shift_right_logical %v1109, %v1115 : tensor<6x16x20xi32>
          %v1117 = stablehlo.or %v1113, %v1116 : tensor<6x16x20xi32>
          %v1118 = stablehlo.xor %v1110, %v1117 : tensor<6x16x20xi32>
          %v1119 = stablehlo.add %v1110, %v1118 : tensor<6x16x20xi32>
          %v1120 = stablehlo.constant dense<15> : tensor<i32>
          %v1121 = stablehlo.broadcast_in_dim %v1120, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1122 = stablehlo.shift_left %v1118, %v1121 : tensor<6x16x20xi32>
          %v1123 = stablehlo.constant dense<17> : tensor<i32>
          %v1124 = stablehlo.broadcast_in_dim %v1123, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1125 = stablehlo.shift_right_logical %v1118, %v1124 : tensor<6x16x20xi32>
          %v1126 = stablehlo.or %v1122, %v1125 : tensor<6x16x20xi32>
          %v1127 = stablehlo.xor %v1119, %v1126 : tensor<6x16x20xi32>
          %v1128 = stablehlo.add %v1119, %v1127 : tensor<6x16x20xi32>
          %v1129 = stablehlo.constant dense<26> : tensor<i32>
          %v1130 = stablehlo.broadcast_in_dim %v1129, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1131 = stablehlo.shift_left %v1127, %v1130 : tensor<6x16x20xi32>
          %v1132 = stablehlo.constant dense<6> : tensor<i32>
          %v1133 = stablehlo.broadcast_in_dim %v1132, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1134 = stablehlo.shift_right_logical %v1127, %v1133 : tensor<6x16x20xi32>
          %v1135 = stablehlo.or %v1131, %v1134 : tensor<6x16x20xi32>
          %v1136 = stablehlo.xor %v1128, %v1135 : tensor<6x16x20xi32>
          %v1137 = stablehlo.add %v1128, %v1136 : tensor<6x16x20xi32>
          %v1138 = stablehlo.constant dense<6> : tensor<i32>
          %v1139 = stablehlo.broadcast_in_dim %v1138, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1140 = stablehlo.shift_left %v1136, %v1139 : tensor<6x16x20xi32>
          %v1141 = stablehlo.constant dense<26> : tensor<i32>
          %v1142 = stablehlo.broadcast_in_dim %v1141, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1143 = stablehlo.shift_right_logical %v1136, %v1142 : tensor<6x16x20xi32>
          %v1144 = stablehlo.or %v1140, %v1143 : tensor<6x16x20xi32>
          %v1145 = stablehlo.xor %v1137, %v1144 : tensor<6x16x20xi32>
          %v1146 = stablehlo.constant dense<3> : tensor<i32>
          %v1147 = stablehlo.add %v29, %v1146 : tensor<i32>
          %v1148 = stablehlo.broadcast_in_dim %v1015, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1149 = stablehlo.add %v1137, %v1148 : tensor<6x16x20xi32>
          %v1150 = stablehlo.broadcast_in_dim %v1147, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1151 = stablehlo.add %v1145, %v1150 : tensor<6x16x20xi32>
          %v1152 = stablehlo.add %v1149, %v1151 : tensor<6x16x20xi32>
          %v1153 = stablehlo.constant dense<17> : tensor<i32>
          %v1154 = stablehlo.broadcast_in_dim %v1153, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1155 = stablehlo.shift_left %v1151, %v1154 : tensor<6x16x20xi32>
          %v1156 = stablehlo.constant dense<15> : tensor<i32>
          %v1157 = stablehlo.broadcast_in_dim %v1156, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1158 = stablehlo.shift_right_logical %v1151, %v1157 : tensor<6x16x20xi32>
          %v1159 = stablehlo.or %v1155, %v1158 : tensor<6x16x20xi32>
          %v1160 = stablehlo.xor %v1152, %v1159 : tensor<6x16x20xi32>
          %v1161 = stablehlo.add %v1152, %v1160 : tensor<6x16x20xi32>
          %v1162 = stablehlo.constant dense<29> : tensor<i32>
          %v1163 = stablehlo.broadcast_in_dim %v1162, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1164 = stablehlo.shift_left %v1160, %v1163 : tensor<6x16x20xi32>
          %v1165 = stablehlo.constant dense<3> : tensor<i32>
          %v1166 = stablehlo.broadcast_in_dim %v1165, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1167 = stablehlo.shift_right_logical %v1160, %v1166 : tensor<6x16x20xi32>
          %v1168 = stablehlo.or %v1164, %v1167 : tensor<6x16x20xi32>
          %v1169 = stablehlo.xor %v1161, %v1168 : tensor<6x16x20xi32>
          %v1170 = stablehlo.add %v1161, %v1169 : tensor<6x16x20xi32>
          %v1171 = stablehlo.constant dense<16> : tensor<i32>
          %v1172 = stablehlo.broadcast_in_dim %v1171, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1173 = stablehlo.shift_left %v1169, %v1172 : tensor<6x16x20xi32>
          %v1174 = stablehlo.constant dense<16> : tensor<i32>
          %v1175 = stablehlo.broadcast_in_dim %v1174, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1176 = stablehlo.shift_right_logical %v1169, %v1175 : tensor<6x16x20xi32>
          %v1177 = stablehlo.or %v1173, %v1176 : tensor<6x16x20xi32>
          %v1178 = stablehlo.xor %v1170, %v1177 : tensor<6x16x20xi32>
          %v1179 = stablehlo.add %v1170, %v1178 : tensor<6x16x20xi32>
          %v1180 = stablehlo.constant dense<24> : tensor<i32>
          %v1181 = stablehlo.broadcast_in_dim %v1180, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1182 = stablehlo.shift_left %v1178, %v1181 : tensor<6x16x20xi32>
          %v1183 = stablehlo.constant dense<8> : tensor<i32>
          %v1184 = stablehlo.broadcast_in_dim %v1183, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1185 = stablehlo.shift_right_logical %v1178, %v1184 : tensor<6x16x20xi32>
          %v1186 = stablehlo.or %v1182, %v1185 : tensor<6x16x20xi32>
          %v1187 = stablehlo.xor %v1179, %v1186 : tensor<6x16x20xi32>
          %v1188 = stablehlo.constant dense<4> : tensor<i32>
          %v1189 = stablehlo.add %v1019, %v1188 : tensor<i32>
          %v1190 = stablehlo.broadcast_in_dim %v29, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1191 = stablehlo.add %v1179, %v1190 : tensor<6x16x20xi32>
          %v1192 = stablehlo.broadcast_in_dim %v1189, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1193 = stablehlo.add %v1187, %v1192 : tensor<6x16x20xi32>
          %v1194 = stablehlo.add %v1191, %v1193 : tensor<6x16x20xi32>
          %v1195 = stablehlo.constant dense<13> : tensor<i32>
          %v1196 = stablehlo.broadcast_in_dim %v1195, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1197 = stablehlo.shift_left %v1193, %v1196 : tensor<6x16x20xi32>
          %v1198 = stablehlo.constant dense<19> : tensor<i32>
          %v1199 = stablehlo.broadcast_in_dim %v1198, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1200 = stablehlo.shift_right_logical %v1193, %v1199 : tensor<6x16x20xi32>
          %v1201 = stablehlo.or %v1197, %v1200 : tensor<6x16x20xi32>
          %v1202 = stablehlo.xor %v1194, %v1201 : tensor<6x16x20xi32>
          %v1203 = stablehlo.add %v1194, %v1202 : tensor<6x16x20xi32>
          %v1204 = stablehlo.constant dense<15> : tensor<i32>
          %v1205 = stablehlo.broadcast_in_dim %v1204, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1206 = stablehlo.shift_left %v1202, %v1205 : tensor<6x16x20xi32>
          %v1207 = stablehlo.constant dense<17> : tensor<i32>
          %v1208 = stablehlo.broadcast_in_dim %v1207, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1209 = stablehlo.shift_right_logical %v1202, %v1208 : tensor<6x16x20xi32>
          %v1210 = stablehlo.or %v1206, %v1209 : tensor<6x16x20xi32>
          %v1211 = stablehlo.xor %v1203, %v1210 : tensor<6x16x20xi32>
          %v1212 = stablehlo.add %v1203, %v1211 : tensor<6x16x20xi32>
          %v1213 = stablehlo.constant dense<26> : tensor<i32>
          %v1214 = stablehlo.broadcast_in_dim %v1213, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1215 = stablehlo.shift_left %v1211, %v1214 : tensor<6x16x20xi32>
          %v1216 = stablehlo.constant dense<6> : tensor<i32>
          %v1217 = stablehlo.broadcast_in_dim %v1216, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1218 = stablehlo.shift_right_logical %v1211, %v1217 : tensor<6x16x20xi32>
          %v1219 = stablehlo.or %v1215, %v1218 : tensor<6x16x20xi32>
          %v1220 = stablehlo.xor %v1212, %v1219 : tensor<6x16x20xi32>
          %v1221 = stablehlo.add %v1212, %v1220 : tensor<6x16x20xi32>
          %v1222 = stablehlo.constant dense<6> : tensor<i32>
          %v1223 = stablehlo.broadcast_in_dim %v1222, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1224 = stablehlo.shift_left %v1220, %v1223 : tensor<6x16x20xi32>
          %v1225 = stablehlo.constant dense<26> : tensor<i32>
          %v1226 = stablehlo.broadcast_in_dim %v1225, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1227 = stablehlo.shift_right_logical %v1220, %v1226 : tensor<6x16x20xi32>
          %v1228 = stablehlo.or %v1224, %v1227 : tensor<6x16x20xi32>
          %v1229 = stablehlo.xor %v1221, %v1228 : tensor<6x16x20xi32>
          %v1230 = stablehlo.constant dense<5> : tensor<i32>
          %v1231 = stablehlo.add %v1015, %v1230 : tensor<i32>
          %v1232 = stablehlo.broadcast_in_dim %v1019, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1233 = stablehlo.add %v1221, %v1232 : tensor<6x16x20xi32>
          %v1234 = stablehlo.broadcast_in_dim %v1231, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1235 = stablehlo.add %v1229, %v1234 : tensor<6x16x20xi32>
          %v1236 = stablehlo.xor %v1233, %v1235 : tensor<6x16x20xi32>
          %v1237 = stablehlo.constant dense<9> : tensor<i32>
          %v1238 = stablehlo.broadcast_in_dim %v1237, dims = [] : (tensor<i32>) -> tensor<6x16x20xi32>
          %v1239 = stablehlo.shift_right_logical %v1236, %v1238 : tensor<6x16x20xi32>
          %v1240 = stablehlo.convert %v1239 : (tensor<6x16x20xi32>) -> tensor<6x16x20xf32>
          %v1241 = stablehlo.constant dense<5.00000000e-1> : tensor<f32>
          %v1242 = stablehlo.broadcast_in_dim %v1241, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1243 = stablehlo.add %v1240, %v1242 : tensor<6x16x20xf32>
          %v1244 = stablehlo.constant dense<1.19209290e-7> : tensor<f32>
          %v1245 = stablehlo.broadcast_in_dim %v1244, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1246 = stablehlo.multiply %v1243, %v1245 : tensor<6x16x20xf32>
          %v1247 = stablehlo.broadcast_in_dim %v30, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1248 = stablehlo.compare LT, %v1246, %v1247 : (tensor<6x16x20xf32>, tensor<6x16x20xf32>) -> tensor<6x16x20xi1>
          %v1249 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1250 = stablehlo.select %v1248, %v1249, %v849 : (tensor<6x16x20xi1>, tensor<6x16x20xf32>, tensor<6x16x20xf32>) -> tensor<6x16x20xf32>
          %v1251 = stablehlo.reshape %v812 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v1252 = stablehlo.reshape %v1250 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v1253 = stablehlo.dot_general %v1251, %v1252, batching_dims = [] x [], contracting_dims = [0] x [0] : (tensor<96x12xf32>, tensor<96x20xf32>) -> tensor<12x20xf32>
          %v1254 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1255 = stablehlo.select %v1248, %v1254, %v838 : (tensor<6x16x20xi1>, tensor<6x16x20xf32>, tensor<6x16x20xf32>) -> tensor<6x16x20xf32>
          %v1256 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1257 = stablehlo.divide %v1255, %v1256 : tensor<6x16x20xf32>
          %v1258 = stablehlo.multiply %v1257, %v826 : tensor<6x16x20xf32>
          %v1259 = stablehlo.multiply %v1257, %v846 : tensor<6x16x20xf32>
          %v1260 = stablehlo.multiply %v1258, %v843 : tensor<6x16x20xf32>
          %v1261 = stablehlo.multiply %v1258, %v845 : tensor<6x16x20xf32>
          %v1262 = stablehlo.multiply %v840, %v840 : tensor<6x16x20xf32>
          %v1263 = stablehlo.negate %v1262 : tensor<6x16x20xf32>
          %v1264 = stablehlo.exponential %v1263 : tensor<6x16x20xf32>
          %v1265 = stablehlo.broadcast_in_dim %v37, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1266 = stablehlo.multiply %v1264, %v1265 : tensor<6x16x20xf32>
          %v1267 = stablehlo.multiply %v1261, %v1266 : tensor<6x16x20xf32>
          %v1268 = stablehlo.broadcast_in_dim %v24, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1269 = stablehlo.multiply %v1267, %v1268 : tensor<6x16x20xf32>
          %v1270 = stablehlo.broadcast_in_dim %v23, dims = [] : (tensor<f32>) -> tensor<6x16x20xf32>
          %v1271 = stablehlo.multiply %v1260, %v1270 : tensor<6x16x20xf32>
          %v1272 = stablehlo.add %v1269, %v1271 : tensor<6x16x20xf32>
          %v1273 = stablehlo.concatenate %v1272, %v1259, dim = 2 : (tensor<6x16x20xf32>, tensor<6x16x20xf32>) -> tensor<6x16x40xf32>
          %v1274 = stablehlo.slice %v829 [0:12, 0:20] : (tensor<12x40xf32>) -> tensor<12x20xf32>
          %v1275 = stablehlo.reshape %v1272 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v1276 = stablehlo.dot_general %v1275, %v1274, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x20xf32>, tensor<12x20xf32>) -> tensor<96x12xf32>
          %v1277 = stablehlo.reshape %v1276 : (tensor<96x12xf32>) -> tensor<6x16x12xf32>
          %v1278 = stablehlo.slice %v829 [0:12, 20:40] : (tensor<12x40xf32>) -> tensor<12x20xf32>
          %v1279 = stablehlo.reshape %v1259 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v1280 = stablehlo.dot_general %v1279, %v1278, batching_dims = [] x [], contracting_dims = [1] x [1] : (tensor<96x20xf32>, tensor<12x20xf32>) -> tensor<96x12xf32>
          %v1281 = stablehlo.reshape %v1280 : (tensor<96x12xf32>) -> tensor<6x16x12xf32>
          %v1282 = stablehlo.add %v1277, %v1281 : tensor<6x16x12xf32>
          %v1283 = stablehlo.reshape %v823 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v1284 = stablehlo.reshape %v1272 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v1285 = stablehlo.dot_general %v1283, %v1284, batching_dims = [] x [], contracting_dims = [0] x [0] : (tensor<96x12xf32>, tensor<96x20xf32>) -> tensor<12x20xf32>
          %v1286 = stablehlo.reshape %v823 : (tensor<6x16x12xf32>) -> tensor<96x12xf32>
          %v1287 = stablehlo.reshape %v1259 : (tensor<6x16x20xf32>) -> tensor<96x20xf32>
          %v1288 = stablehlo.dot_general %v1286, %v1287, batching_dims = [] x [], contracting_dims = [0] x [0] : (tensor<96x12xf32>, tensor<96x20xf32>) -> tensor<12x20xf32>
          %v1289 = stablehlo.concatenate %v1285, %v1288, dim = 1 : (tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x40xf32>
          %v1290 = stablehlo.add %v812, %v1282 : tensor<6x16x12xf32>
          %v1291 = stablehlo.constant dense<0> : tensor<i32>
          %v1292 = stablehlo.dynamic_slice %v813, %v819, %v1291, %v1291, sizes = [1, 12, 40] : (tensor<2x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x40xf32>
          %v1293 = stablehlo.reshape %v1292 : (tensor<1x12x40xf32>) -> tensor<12x40xf32>
          %v1294 = stablehlo.add %v1293, %v1289 : tensor<12x40xf32>
          %v1295 = stablehlo.broadcast_in_dim %v1294, dims = [1, 2] : (tensor<12x40xf32>) -> tensor<1x12x40xf32>
          %v1296 = stablehlo.constant dense<0> : tensor<i32>
          %v1297 = stablehlo.dynamic_update_slice %v813, %v1295, %v819, %v1296, %v1296 : (tensor<2x12x40xf32>, tensor<1x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x40xf32>
          %v1298 = stablehlo.constant dense<0> : tensor<i32>
          %v1299 = stablehlo.dynamic_slice %v814, %v819, %v1298, %v1298, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
          %v1300 = stablehlo.reshape %v1299 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
          %v1301 = stablehlo.add %v1300, %v1253 : tensor<12x20xf32>
          %v1302 = stablehlo.broadcast_in_dim %v1301, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
          %v1303 = stablehlo.constant dense<0> : tensor<i32>
          %v1304 = stablehlo.dynamic_update_slice %v814, %v1302, %v819, %v1303, %v1303 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
          %v1305 = stablehlo.constant dense<1> : tensor<i32>
          %v1306 = stablehlo.add %v810, %v1305 : tensor<i32>
          stablehlo.return %v1306, %v811, %v1290, %v1297, %v1304 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>
        }
        %v1313 = stablehlo.constant dense<0> : tensor<i32>
        %v1314 = stablehlo.dynamic_slice %v99, %v763, sizes = [1] : (tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
        %v1315 = stablehlo.reshape %v1314 : (tensor<1xi32>) -> tensor<i32>
        %v1316 = stablehlo.select %v756, %v1315, %v96 : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
        %v1317 = stablehlo.constant dense<0> : tensor<i32>
        %v1341, %v1342, %v1343, %v1344 = stablehlo.while(%v1318 = %v1317, %v1319 = %v1316, %v1320 = %v1309, %v1321 = %v117) : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<67x12xf32>
        cond {
          %v1345 = stablehlo.compare LT, %v1318, %v1316 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v1345 : tensor<i1>
        } do {
          %v1322 = stablehlo.constant dense<1> : tensor<i32>
          %v1323 = stablehlo.subtract %v1316, %v1322 : tensor<i32>
          %v1324 = stablehlo.add %v762, %v1318 : tensor<i32>
          %v1325 = stablehlo.constant dense<0> : tensor<i32>
          %v1326 = stablehlo.dynamic_slice %v38, %v1324, %v1325, %v1325, sizes = [1, 6, 16] : (tensor<2x6x16xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x6x16xi32>
          %v1327 = stablehlo.reshape %v1326 : (tensor<1x6x16xi32>) -> tensor<6x16xi32>
          %v1328 = stablehlo.constant dense<0> : tensor<i32>
          %v1329 = stablehlo.constant dense<67> : tensor<i32>
          %v1330 = stablehlo.broadcast_in_dim %v1328, dims = [] : (tensor<i32>) -> tensor<6x16xi32>
          %v1331 = stablehlo.subtract %v1327, %v1330 : tensor<6x16xi32>
          %v1332 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1333 = stablehlo.broadcast_in_dim %v1332, dims = [] : (tensor<f32>) -> tensor<67x12xf32>
          %v1337 = "stablehlo.scatter"(%v1333, %v1331, %v1320) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({ ^bb0(%v1334: tensor<f32>, %v1335: tensor<f32>): %v1336 = stablehlo.add %v1334, %v1335 : tensor<f32> stablehlo.return %v1336 : tensor<f32> }) : (tensor<67x12xf32>, tensor<6x16xi32>, tensor<6x16x12xf32>) -> tensor<67x12xf32>
          %v1338 = stablehlo.add %v1321, %v1337 : tensor<67x12xf32>
          %v1339 = stablehlo.constant dense<1> : tensor<i32>
          %v1340 = stablehlo.add %v1318, %v1339 : tensor<i32>
          stablehlo.return %v1340, %v1319, %v1320, %v1338 : tensor<i32>, tensor<i32>, tensor<6x16x12xf32>, tensor<67x12xf32>
        }
        %v1346 = stablehlo.constant dense<1> : tensor<i32>
        %v1347 = stablehlo.add %v109, %v1346 : tensor<i32>
        stablehlo.return %v1347, %v752, %v1343, %v644, %v645, %v646, %v748, %v749, %v1344, %v750, %v1310, %v1311 : tensor<i32>, tensor<6x16x12xf32>, tensor<6x16x12xf32>, tensor<4x6x16x12xf32>, tensor<4x6x16x20xf32>, tensor<4x6x16x20xf32>, tensor<1x6x16x12xf32>, tensor<f32>, tensor<67x12xf32>, tensor<67x12xf32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>
      }
      %v1361 = stablehlo.reshape %v1356 : (tensor<67x12xf32>) -> tensor<1x67x12xf32>
      %v1362 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1363 = stablehlo.pad %v1361, %v1362, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x67x12xf32>, tensor<f32>) -> tensor<1x68x12xf32>
      %v1364 = stablehlo.reshape %v1363 : (tensor<1x68x12xf32>) -> tensor<68x12xf32>
      %v1368 = "stablehlo.reduce_scatter"(%v1364) <{channel_handle = #stablehlo.channel_handle<handle = 5, type = 1>, replica_groups = #over_stage, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v1365: tensor<f32>, %v1366: tensor<f32>): %v1367 = stablehlo.add %v1365, %v1366 : tensor<f32> stablehlo.return %v1367 : tensor<f32> }) : (tensor<68x12xf32>) -> tensor<34x12xf32>
      %v1369 = stablehlo.reshape %v1357 : (tensor<67x12xf32>) -> tensor<1x67x12xf32>
      %v1370 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1371 = stablehlo.pad %v1369, %v1370, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x67x12xf32>, tensor<f32>) -> tensor<1x68x12xf32>
      %v1372 = stablehlo.reshape %v1371 : (tensor<1x68x12xf32>) -> tensor<68x12xf32>
      %v1376 = "stablehlo.reduce_scatter"(%v1372) <{channel_handle = #stablehlo.channel_handle<handle = 6, type = 1>, replica_groups = #over_stage, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v1373: tensor<f32>, %v1374: tensor<f32>): %v1375 = stablehlo.add %v1373, %v1374 : tensor<f32> stablehlo.return %v1375 : tensor<f32> }) : (tensor<68x12xf32>) -> tensor<34x12xf32>
      %v1377 = stablehlo.divide %v1355, %v35 : tensor<f32>
      %v1378 = stablehlo.slice %v1358 [0:2, 0:12, 0:20] : (tensor<2x12x40xf32>) -> tensor<2x12x20xf32>
      %v1379 = stablehlo.slice %v1358 [0:2, 0:12, 20:40] : (tensor<2x12x40xf32>) -> tensor<2x12x20xf32>
      %v1380 = stablehlo.constant dense<8> : tensor<i32>
      %v1381 = stablehlo.subtract %v15, %v1380 : tensor<i32>
      %v1382 = stablehlo.convert %v1381 : (tensor<i32>) -> tensor<f32>
      %v1383 = stablehlo.constant dense<1.20000000e1> : tensor<f32>
      %v1384 = stablehlo.divide %v1382, %v1383 : tensor<f32>
      %v1385 = stablehlo.maximum %v1384, %v32 : tensor<f32>
      %v1386 = stablehlo.minimum %v1385, %v25 : tensor<f32>
      %v1387 = stablehlo.constant dense<3.14159274e0> : tensor<f32>
      %v1388 = stablehlo.multiply %v1387, %v1386 : tensor<f32>
      %v1389 = stablehlo.cosine %v1388 : tensor<f32>
      %v1390 = stablehlo.add %v25, %v1389 : tensor<f32>
      %v1391 = stablehlo.constant dense<1.44999996e-2> : tensor<f32>
      %v1392 = stablehlo.multiply %v1391, %v1390 : tensor<f32>
      %v1393 = stablehlo.constant dense<1.00000005e-3> : tensor<f32>
      %v1394 = stablehlo.add %v1393, %v1392 : tensor<f32>
      %v1395 = stablehlo.convert %v15 : (tensor<i32>) -> tensor<f32>
      %v1396 = stablehlo.constant dense<8.00000000e0> : tensor<f32>
      %v1397 = stablehlo.divide %v1395, %v1396 : tensor<f32>
      %v1398 = stablehlo.minimum %v1397, %v25 : tensor<f32>
      %v1399 = stablehlo.multiply %v1394, %v1398 : tensor<f32>
      %v1400 = stablehlo.constant dense<1.00000000e9> : tensor<f32>
      %v1401 = stablehlo.divide %v1395, %v1400 : tensor<f32>
      %v1402 = stablehlo.subtract %v25, %v1401 : tensor<f32>
      %v1403 = stablehlo.sqrt %v1402 : tensor<f32>
      %v1404 = stablehlo.multiply %v1399, %v1403 : tensor<f32>
      %v1405 = stablehlo.constant dense<1.00000001e-1> : tensor<f32>
      %v1406 = stablehlo.broadcast_in_dim %v1405, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1407 = stablehlo.multiply %v1406, %v1368 : tensor<34x12xf32>
      %v1408 = stablehlo.constant dense<9.99000013e-1> : tensor<f32>
      %v1409 = stablehlo.multiply %v1368, %v1368 : tensor<34x12xf32>
      %v1410 = stablehlo.constant dense<1.00000005e-3> : tensor<f32>
      %v1411 = stablehlo.broadcast_in_dim %v1410, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1412 = stablehlo.multiply %v1411, %v1409 : tensor<34x12xf32>
      %v1413 = stablehlo.power %v31, %v1395 : tensor<f32>
      %v1414 = stablehlo.subtract %v25, %v1413 : tensor<f32>
      %v1415 = stablehlo.divide %v25, %v1414 : tensor<f32>
      %v1416 = stablehlo.power %v1408, %v1395 : tensor<f32>
      %v1417 = stablehlo.subtract %v25, %v1416 : tensor<f32>
      %v1418 = stablehlo.divide %v25, %v1417 : tensor<f32>
      %v1419 = stablehlo.constant dense<9.99999994e-9> : tensor<f32>
      %v1420 = stablehlo.constant dense<9.99999975e-5> : tensor<f32>
      %v1421 = stablehlo.broadcast_in_dim %v1420, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1422 = stablehlo.multiply %v1421, %v0 : tensor<34x12xf32>
      %v1423 = stablehlo.broadcast_in_dim %v1405, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1424 = stablehlo.multiply %v1423, %v1376 : tensor<34x12xf32>
      %v1425 = stablehlo.multiply %v1376, %v1376 : tensor<34x12xf32>
      %v1426 = stablehlo.broadcast_in_dim %v1410, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1427 = stablehlo.multiply %v1426, %v1425 : tensor<34x12xf32>
      %v1428 = stablehlo.broadcast_in_dim %v1420, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1429 = stablehlo.multiply %v1428, %v1 : tensor<34x12xf32>
      %v1430 = stablehlo.multiply %v1378, %v1378 : tensor<2x12x20xf32>
      %v1431 = stablehlo.multiply %v1379, %v1379 : tensor<2x12x20xf32>
      %v1432 = stablehlo.multiply %v1359, %v1359 : tensor<2x12x20xf32>
      %v1433 = stablehlo.iota dim = 0 : tensor<34xi32>
      %v1434 = stablehlo.constant dense<0> : tensor<i32>
      %v1435 = stablehlo.constant dense<67> : tensor<i32>
      %v1436 = stablehlo.partition_id : tensor<ui32>
      %v1437 = stablehlo.convert %v1436 : (tensor<ui32>) -> tensor<i32>
      %v1438 = stablehlo.constant dense<1> : tensor<i32>
      %v1439 = stablehlo.divide %v1437, %v1438 : tensor<i32>
      %v1440 = stablehlo.constant dense<2> : tensor<i32>
      %v1441 = stablehlo.remainder %v1439, %v1440 : tensor<i32>
      %v1442 = stablehlo.constant dense<34> : tensor<i32>
      %v1443 = stablehlo.multiply %v1441, %v1442 : tensor<i32>
      %v1444 = stablehlo.add %v1434, %v1443 : tensor<i32>
      %v1445 = stablehlo.constant dense<34> : tensor<i32>
      %v1446 = stablehlo.add %v1444, %v1445 : tensor<i32>
      %v1447 = stablehlo.minimum %v1435, %v1446 : tensor<i32>
      %v1448 = stablehlo.broadcast_in_dim %v1444, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v1449 = stablehlo.add %v1433, %v1448 : tensor<34xi32>
      %v1450 = stablehlo.broadcast_in_dim %v1447, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v1451 = stablehlo.compare LT, %v1449, %v1450 : (tensor<34xi32>, tensor<34xi32>) -> tensor<34xi1>
      %v1452 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1453 = stablehlo.broadcast_in_dim %v1452, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1454 = stablehlo.broadcast_in_dim %v1451, dims = [0] : (tensor<34xi1>) -> tensor<34x12xi1>
      %v1455 = stablehlo.select %v1454, %v1409, %v1453 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1456 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1457 = stablehlo.reduce(%v1455 init: %v1456) applies stablehlo.add across dimensions = [0, 1] : (tensor<34x12xf32>, tensor<f32>) -> tensor<f32>
      %v1458 = stablehlo.iota dim = 0 : tensor<34xi32>
      %v1459 = stablehlo.constant dense<0> : tensor<i32>
      %v1460 = stablehlo.constant dense<67> : tensor<i32>
      %v1461 = stablehlo.partition_id : tensor<ui32>
      %v1462 = stablehlo.convert %v1461 : (tensor<ui32>) -> tensor<i32>
      %v1463 = stablehlo.constant dense<1> : tensor<i32>
      %v1464 = stablehlo.divide %v1462, %v1463 : tensor<i32>
      %v1465 = stablehlo.constant dense<2> : tensor<i32>
      %v1466 = stablehlo.remainder %v1464, %v1465 : tensor<i32>
      %v1467 = stablehlo.constant dense<34> : tensor<i32>
      %v1468 = stablehlo.multiply %v1466, %v1467 : tensor<i32>
      %v1469 = stablehlo.add %v1459, %v1468 : tensor<i32>
      %v1470 = stablehlo.constant dense<34> : tensor<i32>
      %v1471 = stablehlo.add %v1469, %v1470 : tensor<i32>
      %v1472 = stablehlo.minimum %v1460, %v1471 : tensor<i32>
      %v1473 = stablehlo.broadcast_in_dim %v1469, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v1474 = stablehlo.add %v1458, %v1473 : tensor<34xi32>
      %v1475 = stablehlo.broadcast_in_dim %v1472, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v1476 = stablehlo.compare LT, %v1474, %v1475 : (tensor<34xi32>, tensor<34xi32>) -> tensor<34xi1>
      %v1477 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1478 = stablehlo.broadcast_in_dim %v1477, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1479 = stablehlo.broadcast_in_dim %v1476, dims = [0] : (tensor<34xi1>) -> tensor<34x12xi1>
      %v1480 = stablehlo.select %v1479, %v1425, %v1478 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1481 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1482 = stablehlo.reduce(%v1480 init: %v1481) applies stablehlo.add across dimensions = [0, 1] : (tensor<34x12xf32>, tensor<f32>) -> tensor<f32>
      %v1483 = stablehlo.add %v1457, %v1482 : tensor<f32>
      %v1484 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1485 = stablehlo.reduce(%v1430 init: %v1484) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x12x20xf32>, tensor<f32>) -> tensor<2xf32>
      %v1486 = stablehlo.constant dense<[0, 1, 2, 2]> : tensor<4xi32>
      %v1487 = stablehlo.partition_id : tensor<ui32>
      %v1488 = stablehlo.convert %v1487 : (tensor<ui32>) -> tensor<i32>
      %v1489 = stablehlo.constant dense<1> : tensor<i32>
      %v1490 = stablehlo.divide %v1488, %v1489 : tensor<i32>
      %v1491 = stablehlo.constant dense<2> : tensor<i32>
      %v1492 = stablehlo.remainder %v1490, %v1491 : tensor<i32>
      %v1493 = stablehlo.constant dense<2> : tensor<i32>
      %v1494 = stablehlo.multiply %v1492, %v1493 : tensor<i32>
      %v1495 = stablehlo.constant dense<0> : tensor<i32>
      %v1496 = stablehlo.dynamic_slice %v1486, %v1494, sizes = [2] : (tensor<4xi32>, tensor<i32>) -> tensor<2xi32>
      %v1497 = stablehlo.constant dense<2> : tensor<i32>
      %v1498 = stablehlo.broadcast_in_dim %v1497, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1499 = stablehlo.compare LT, %v1496, %v1498 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %v1500 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1501 = stablehlo.broadcast_in_dim %v1500, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %v1502 = stablehlo.select %v1499, %v1485, %v1501 : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %v1503 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1504 = stablehlo.reduce(%v1502 init: %v1503) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
      %v1505 = stablehlo.add %v1483, %v1504 : tensor<f32>
      %v1506 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1507 = stablehlo.reduce(%v1431 init: %v1506) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x12x20xf32>, tensor<f32>) -> tensor<2xf32>
      %v1508 = stablehlo.constant dense<[0, 1, 2, 2]> : tensor<4xi32>
      %v1509 = stablehlo.partition_id : tensor<ui32>
      %v1510 = stablehlo.convert %v1509 : (tensor<ui32>) -> tensor<i32>
      %v1511 = stablehlo.constant dense<1> : tensor<i32>
      %v1512 = stablehlo.divide %v1510, %v1511 : tensor<i32>
      %v1513 = stablehlo.constant dense<2> : tensor<i32>
      %v1514 = stablehlo.remainder %v1512, %v1513 : tensor<i32>
      %v1515 = stablehlo.constant dense<2> : tensor<i32>
      %v1516 = stablehlo.multiply %v1514, %v1515 : tensor<i32>
      %v1517 = stablehlo.constant dense<0> : tensor<i32>
      %v1518 = stablehlo.dynamic_slice %v1508, %v1516, sizes = [2] : (tensor<4xi32>, tensor<i32>) -> tensor<2xi32>
      %v1519 = stablehlo.constant dense<2> : tensor<i32>
      %v1520 = stablehlo.broadcast_in_dim %v1519, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1521 = stablehlo.compare LT, %v1518, %v1520 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %v1522 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1523 = stablehlo.broadcast_in_dim %v1522, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %v1524 = stablehlo.select %v1521, %v1507, %v1523 : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %v1525 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1526 = stablehlo.reduce(%v1524 init: %v1525) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
      %v1527 = stablehlo.add %v1505, %v1526 : tensor<f32>
      %v1528 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1529 = stablehlo.reduce(%v1432 init: %v1528) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x12x20xf32>, tensor<f32>) -> tensor<2xf32>
      %v1530 = stablehlo.constant dense<[0, 1, 2, 2]> : tensor<4xi32>
      %v1531 = stablehlo.partition_id : tensor<ui32>
      %v1532 = stablehlo.convert %v1531 : (tensor<ui32>) -> tensor<i32>
      %v1533 = stablehlo.constant dense<1> : tensor<i32>
      %v1534 = stablehlo.divide %v1532, %v1533 : tensor<i32>
      %v1535 = stablehlo.constant dense<2> : tensor<i32>
      %v1536 = stablehlo.remainder %v1534, %v1535 : tensor<i32>
      %v1537 = stablehlo.constant dense<2> : tensor<i32>
      %v1538 = stablehlo.multiply %v1536, %v1537 : tensor<i32>
      %v1539 = stablehlo.constant dense<0> : tensor<i32>
      %v1540 = stablehlo.dynamic_slice %v1530, %v1538, sizes = [2] : (tensor<4xi32>, tensor<i32>) -> tensor<2xi32>
      %v1541 = stablehlo.constant dense<2> : tensor<i32>
      %v1542 = stablehlo.broadcast_in_dim %v1541, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v1543 = stablehlo.compare LT, %v1540, %v1542 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %v1544 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1545 = stablehlo.broadcast_in_dim %v1544, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %v1546 = stablehlo.select %v1543, %v1529, %v1545 : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %v1547 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1548 = stablehlo.reduce(%v1546 init: %v1547) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
      %v1549 = stablehlo.add %v1527, %v1548 : tensor<f32>
      %v1553 = "stablehlo.all_reduce"(%v1549) <{channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, replica_groups = #over_stage, use_global_device_ids}> ({ ^bb0(%v1550: tensor<f32>, %v1551: tensor<f32>): %v1552 = stablehlo.add %v1550, %v1551 : tensor<f32> stablehlo.return %v1552 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v1554 = stablehlo.add %v1553, %v32 : tensor<f32>
      %v1555 = stablehlo.sqrt %v1554 : tensor<f32>
      %v1556 = stablehlo.compare GT, %v34, %v32 : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %v1557 = stablehlo.constant dense<true> : tensor<i1>
      %v1558 = stablehlo.compare EQ, %v1404, %v32 : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %v1559 = stablehlo.and %v1557, %v1558 : tensor<i1>
      %v1560 = stablehlo.convert %v1559 : (tensor<i1>) -> tensor<f32>
      %v1564 = "stablehlo.all_reduce"(%v1377) <{channel_handle = #stablehlo.channel_handle<handle = 8, type = 1>, replica_groups = #over_stage, use_global_device_ids}> ({ ^bb0(%v1561: tensor<f32>, %v1562: tensor<f32>): %v1563 = stablehlo.add %v1561, %v1562 : tensor<f32> stablehlo.return %v1563 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v1565, %v1566 = "stablehlo.optimization_barrier"(%v4, %v1555) : (tensor<34x12xf32>, tensor<f32>) -> (tensor<34x12xf32>, tensor<f32>)
      %v1567, %v1568 = "stablehlo.optimization_barrier"(%v5, %v1555) : (tensor<34x12xf32>, tensor<f32>) -> (tensor<34x12xf32>, tensor<f32>)
      %v1569, %v1570 = "stablehlo.optimization_barrier"(%v6, %v1555) : (tensor<34x12xf32>, tensor<f32>) -> (tensor<34x12xf32>, tensor<f32>)
      %v1571, %v1572 = "stablehlo.optimization_barrier"(%v7, %v1555) : (tensor<34x12xf32>, tensor<f32>) -> (tensor<34x12xf32>, tensor<f32>)
      %v1573 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1574 = stablehlo.multiply %v1573, %v1565 : tensor<34x12xf32>
      %v1575 = stablehlo.add %v1574, %v1407 : tensor<34x12xf32>
      %v1576 = stablehlo.broadcast_in_dim %v1408, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1577 = stablehlo.multiply %v1576, %v1567 : tensor<34x12xf32>
      %v1578 = stablehlo.add %v1577, %v1412 : tensor<34x12xf32>
      %v1579 = stablehlo.broadcast_in_dim %v1415, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1580 = stablehlo.multiply %v1575, %v1579 : tensor<34x12xf32>
      %v1581 = stablehlo.broadcast_in_dim %v1418, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1582 = stablehlo.multiply %v1578, %v1581 : tensor<34x12xf32>
      %v1583 = stablehlo.sqrt %v1582 : tensor<34x12xf32>
      %v1584 = stablehlo.broadcast_in_dim %v1419, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1585 = stablehlo.add %v1583, %v1584 : tensor<34x12xf32>
      %v1586 = stablehlo.divide %v1580, %v1585 : tensor<34x12xf32>
      %v1587 = stablehlo.add %v1586, %v1422 : tensor<34x12xf32>
      %v1588 = stablehlo.broadcast_in_dim %v1404, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1589 = stablehlo.multiply %v1588, %v1587 : tensor<34x12xf32>
      %v1590 = stablehlo.subtract %v0, %v1589 : tensor<34x12xf32>
      %v1591 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1592 = stablehlo.multiply %v1591, %v1569 : tensor<34x12xf32>
      %v1593 = stablehlo.add %v1592, %v1424 : tensor<34x12xf32>
      %v1594 = stablehlo.broadcast_in_dim %v1408, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1595 = stablehlo.multiply %v1594, %v1571 : tensor<34x12xf32>
      %v1596 = stablehlo.add %v1595, %v1427 : tensor<34x12xf32>
      %v1597 = stablehlo.broadcast_in_dim %v1415, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1598 = stablehlo.multiply %v1593, %v1597 : tensor<34x12xf32>
      %v1599 = stablehlo.broadcast_in_dim %v1418, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1600 = stablehlo.multiply %v1596, %v1599 : tensor<34x12xf32>
      %v1601 = stablehlo.sqrt %v1600 : tensor<34x12xf32>
      %v1602 = stablehlo.broadcast_in_dim %v1419, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1603 = stablehlo.add %v1601, %v1602 : tensor<34x12xf32>
      %v1604 = stablehlo.divide %v1598, %v1603 : tensor<34x12xf32>
      %v1605 = stablehlo.add %v1604, %v1429 : tensor<34x12xf32>
      %v1606 = stablehlo.broadcast_in_dim %v1404, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v1607 = stablehlo.multiply %v1606, %v1605 : tensor<34x12xf32>
      %v1608 = stablehlo.subtract %v1, %v1607 : tensor<34x12xf32>
      %v1609 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<34x12xi1>
      %v1610 = stablehlo.select %v1609, %v1590, %v0 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1611 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<34x12xi1>
      %v1612 = stablehlo.select %v1611, %v1608, %v1 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1613 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<34x12xi1>
      %v1614 = stablehlo.select %v1613, %v1575, %v1565 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1615 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<34x12xi1>
      %v1616 = stablehlo.select %v1615, %v1578, %v1567 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1617 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<34x12xi1>
      %v1618 = stablehlo.select %v1617, %v1593, %v1569 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1619 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<34x12xi1>
      %v1620 = stablehlo.select %v1619, %v1596, %v1571 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v1621, %v1622, %v1623 = "stablehlo.optimization_barrier"(%v1368, %v1376, %v2) : (tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x40xf32>) -> (tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x40xf32>)
      %v1624 = stablehlo.constant dense<0> : tensor<i32>
      %v1625 = stablehlo.constant dense<2> : tensor<i32>
      %v1788, %v1789, %v1790, %v1791, %v1792, %v1793, %v1794, %v1795, %v1796 = stablehlo.while(%v1626 = %v1624, %v1627 = %v1623, %v1628 = %v3, %v1629 = %v8, %v1630 = %v9, %v1631 = %v10, %v1632 = %v11, %v1633 = %v12, %v1634 = %v13) : tensor<i32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>
      cond {
        %v1797 = stablehlo.compare LT, %v1626, %v1625 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v1797 : tensor<i1>
      } do {
        %v1635 = stablehlo.constant dense<1> : tensor<i32>
        %v1636 = stablehlo.constant dense<0> : tensor<i32>
        %v1637 = stablehlo.dynamic_slice %v1358, %v1626, %v1636, %v1636, sizes = [1, 12, 40] : (tensor<2x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x40xf32>
        %v1638 = stablehlo.reshape %v1637 : (tensor<1x12x40xf32>) -> tensor<12x40xf32>
        %v1639 = stablehlo.constant dense<0> : tensor<i32>
        %v1640 = stablehlo.dynamic_slice %v1359, %v1626, %v1639, %v1639, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1641 = stablehlo.reshape %v1640 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1642 = stablehlo.constant dense<0> : tensor<i32>
        %v1643 = stablehlo.dynamic_slice %v1627, %v1626, %v1642, %v1642, sizes = [1, 12, 40] : (tensor<2x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x40xf32>
        %v1644 = stablehlo.reshape %v1643 : (tensor<1x12x40xf32>) -> tensor<12x40xf32>
        %v1645 = stablehlo.constant dense<0> : tensor<i32>
        %v1646 = stablehlo.dynamic_slice %v1628, %v1626, %v1645, %v1645, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1647 = stablehlo.reshape %v1646 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1648 = stablehlo.constant dense<0> : tensor<i32>
        %v1649 = stablehlo.dynamic_slice %v1629, %v1626, %v1648, %v1648, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1650 = stablehlo.reshape %v1649 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1651 = stablehlo.constant dense<0> : tensor<i32>
        %v1652 = stablehlo.dynamic_slice %v1630, %v1626, %v1651, %v1651, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1653 = stablehlo.reshape %v1652 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1654 = stablehlo.constant dense<0> : tensor<i32>
        %v1655 = stablehlo.dynamic_slice %v1631, %v1626, %v1654, %v1654, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1656 = stablehlo.reshape %v1655 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1657 = stablehlo.constant dense<0> : tensor<i32>
        %v1658 = stablehlo.dynamic_slice %v1632, %v1626, %v1657, %v1657, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1659 = stablehlo.reshape %v1658 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1660 = stablehlo.constant dense<0> : tensor<i32>
        %v1661 = stablehlo.dynamic_slice %v1633, %v1626, %v1660, %v1660, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1662 = stablehlo.reshape %v1661 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1663 = stablehlo.constant dense<0> : tensor<i32>
        %v1664 = stablehlo.dynamic_slice %v1634, %v1626, %v1663, %v1663, sizes = [1, 12, 20] : (tensor<2x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x12x20xf32>
        %v1665 = stablehlo.reshape %v1664 : (tensor<1x12x20xf32>) -> tensor<12x20xf32>
        %v1666 = stablehlo.slice %v1644 [0:12, 0:20] : (tensor<12x40xf32>) -> tensor<12x20xf32>
        %v1667 = stablehlo.slice %v1644 [0:12, 20:40] : (tensor<12x40xf32>) -> tensor<12x20xf32>
        %v1668 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1669 = stablehlo.multiply %v1668, %v1650 : tensor<12x20xf32>
        %v1670 = stablehlo.slice %v1638 [0:12, 0:20] : (tensor<12x40xf32>) -> tensor<12x20xf32>
        %v1671 = stablehlo.slice %v1638 [0:12, 20:40] : (tensor<12x40xf32>) -> tensor<12x20xf32>
        %v1672 = stablehlo.broadcast_in_dim %v1405, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1673 = stablehlo.multiply %v1672, %v1670 : tensor<12x20xf32>
        %v1674 = stablehlo.add %v1669, %v1673 : tensor<12x20xf32>
        %v1675 = stablehlo.broadcast_in_dim %v1415, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1676 = stablehlo.multiply %v1674, %v1675 : tensor<12x20xf32>
        %v1677 = stablehlo.broadcast_in_dim %v1408, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1678 = stablehlo.multiply %v1677, %v1653 : tensor<12x20xf32>
        %v1679 = stablehlo.multiply %v1670, %v1670 : tensor<12x20xf32>
        %v1680 = stablehlo.broadcast_in_dim %v1410, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1681 = stablehlo.multiply %v1680, %v1679 : tensor<12x20xf32>
        %v1682 = stablehlo.add %v1678, %v1681 : tensor<12x20xf32>
        %v1683 = stablehlo.broadcast_in_dim %v1418, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1684 = stablehlo.multiply %v1682, %v1683 : tensor<12x20xf32>
        %v1685 = stablehlo.sqrt %v1684 : tensor<12x20xf32>
        %v1686 = stablehlo.broadcast_in_dim %v1419, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1687 = stablehlo.add %v1685, %v1686 : tensor<12x20xf32>
        %v1688 = stablehlo.divide %v1676, %v1687 : tensor<12x20xf32>
        %v1689 = stablehlo.broadcast_in_dim %v1420, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1690 = stablehlo.multiply %v1689, %v1666 : tensor<12x20xf32>
        %v1691 = stablehlo.add %v1688, %v1690 : tensor<12x20xf32>
        %v1692 = stablehlo.broadcast_in_dim %v1404, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1693 = stablehlo.multiply %v1692, %v1691 : tensor<12x20xf32>
        %v1694 = stablehlo.subtract %v1666, %v1693 : tensor<12x20xf32>
        %v1695 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1696 = stablehlo.multiply %v1695, %v1656 : tensor<12x20xf32>
        %v1697 = stablehlo.broadcast_in_dim %v1405, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1698 = stablehlo.multiply %v1697, %v1671 : tensor<12x20xf32>
        %v1699 = stablehlo.add %v1696, %v1698 : tensor<12x20xf32>
        %v1700 = stablehlo.broadcast_in_dim %v1415, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1701 = stablehlo.multiply %v1699, %v1700 : tensor<12x20xf32>
        %v1702 = stablehlo.broadcast_in_dim %v1408, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1703 = stablehlo.multiply %v1702, %v1659 : tensor<12x20xf32>
        %v1704 = stablehlo.multiply %v1671, %v1671 : tensor<12x20xf32>
        %v1705 = stablehlo.broadcast_in_dim %v1410, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1706 = stablehlo.multiply %v1705, %v1704 : tensor<12x20xf32>
        %v1707 = stablehlo.add %v1703, %v1706 : tensor<12x20xf32>
        %v1708 = stablehlo.broadcast_in_dim %v1418, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1709 = stablehlo.multiply %v1707, %v1708 : tensor<12x20xf32>
        %v1710 = stablehlo.sqrt %v1709 : tensor<12x20xf32>
        %v1711 = stablehlo.broadcast_in_dim %v1419, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1712 = stablehlo.add %v1710, %v1711 : tensor<12x20xf32>
        %v1713 = stablehlo.divide %v1701, %v1712 : tensor<12x20xf32>
        %v1714 = stablehlo.broadcast_in_dim %v1420, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1715 = stablehlo.multiply %v1714, %v1667 : tensor<12x20xf32>
        %v1716 = stablehlo.add %v1713, %v1715 : tensor<12x20xf32>
        %v1717 = stablehlo.broadcast_in_dim %v1404, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1718 = stablehlo.multiply %v1717, %v1716 : tensor<12x20xf32>
        %v1719 = stablehlo.subtract %v1667, %v1718 : tensor<12x20xf32>
        %v1720 = stablehlo.concatenate %v1694, %v1719, dim = 1 : (tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x40xf32>
        %v1721 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x40xi1>
        %v1722 = stablehlo.select %v1721, %v1720, %v1644 : (tensor<12x40xi1>, tensor<12x40xf32>, tensor<12x40xf32>) -> tensor<12x40xf32>
        %v1723 = stablehlo.broadcast_in_dim %v1722, dims = [1, 2] : (tensor<12x40xf32>) -> tensor<1x12x40xf32>
        %v1724 = stablehlo.constant dense<0> : tensor<i32>
        %v1725 = stablehlo.dynamic_update_slice %v1627, %v1723, %v1626, %v1724, %v1724 : (tensor<2x12x40xf32>, tensor<1x12x40xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x40xf32>
        %v1726 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1727 = stablehlo.multiply %v1726, %v1662 : tensor<12x20xf32>
        %v1728 = stablehlo.broadcast_in_dim %v1405, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1729 = stablehlo.multiply %v1728, %v1641 : tensor<12x20xf32>
        %v1730 = stablehlo.add %v1727, %v1729 : tensor<12x20xf32>
        %v1731 = stablehlo.broadcast_in_dim %v1415, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1732 = stablehlo.multiply %v1730, %v1731 : tensor<12x20xf32>
        %v1733 = stablehlo.broadcast_in_dim %v1408, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1734 = stablehlo.multiply %v1733, %v1665 : tensor<12x20xf32>
        %v1735 = stablehlo.multiply %v1641, %v1641 : tensor<12x20xf32>
        %v1736 = stablehlo.broadcast_in_dim %v1410, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1737 = stablehlo.multiply %v1736, %v1735 : tensor<12x20xf32>
        %v1738 = stablehlo.add %v1734, %v1737 : tensor<12x20xf32>
        %v1739 = stablehlo.broadcast_in_dim %v1418, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1740 = stablehlo.multiply %v1738, %v1739 : tensor<12x20xf32>
        %v1741 = stablehlo.sqrt %v1740 : tensor<12x20xf32>
        %v1742 = stablehlo.broadcast_in_dim %v1419, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1743 = stablehlo.add %v1741, %v1742 : tensor<12x20xf32>
        %v1744 = stablehlo.divide %v1732, %v1743 : tensor<12x20xf32>
        %v1745 = stablehlo.broadcast_in_dim %v1420, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1746 = stablehlo.multiply %v1745, %v1647 : tensor<12x20xf32>
        %v1747 = stablehlo.add %v1744, %v1746 : tensor<12x20xf32>
        %v1748 = stablehlo.broadcast_in_dim %v1404, dims = [] : (tensor<f32>) -> tensor<12x20xf32>
        %v1749 = stablehlo.multiply %v1748, %v1747 : tensor<12x20xf32>
        %v1750 = stablehlo.subtract %v1647, %v1749 : tensor<12x20xf32>
        %v1751 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1752 = stablehlo.select %v1751, %v1750, %v1647 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1753 = stablehlo.broadcast_in_dim %v1752, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1754 = stablehlo.constant dense<0> : tensor<i32>
        %v1755 = stablehlo.dynamic_update_slice %v1628, %v1753, %v1626, %v1754, %v1754 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1756 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1757 = stablehlo.select %v1756, %v1674, %v1650 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1758 = stablehlo.broadcast_in_dim %v1757, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1759 = stablehlo.constant dense<0> : tensor<i32>
        %v1760 = stablehlo.dynamic_update_slice %v1629, %v1758, %v1626, %v1759, %v1759 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1761 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1762 = stablehlo.select %v1761, %v1682, %v1653 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1763 = stablehlo.broadcast_in_dim %v1762, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1764 = stablehlo.constant dense<0> : tensor<i32>
        %v1765 = stablehlo.dynamic_update_slice %v1630, %v1763, %v1626, %v1764, %v1764 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1766 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1767 = stablehlo.select %v1766, %v1699, %v1656 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1768 = stablehlo.broadcast_in_dim %v1767, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1769 = stablehlo.constant dense<0> : tensor<i32>
        %v1770 = stablehlo.dynamic_update_slice %v1631, %v1768, %v1626, %v1769, %v1769 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1771 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1772 = stablehlo.select %v1771, %v1707, %v1659 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1773 = stablehlo.broadcast_in_dim %v1772, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1774 = stablehlo.constant dense<0> : tensor<i32>
        %v1775 = stablehlo.dynamic_update_slice %v1632, %v1773, %v1626, %v1774, %v1774 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1776 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1777 = stablehlo.select %v1776, %v1730, %v1662 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1778 = stablehlo.broadcast_in_dim %v1777, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1779 = stablehlo.constant dense<0> : tensor<i32>
        %v1780 = stablehlo.dynamic_update_slice %v1633, %v1778, %v1626, %v1779, %v1779 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1781 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i1>) -> tensor<12x20xi1>
        %v1782 = stablehlo.select %v1781, %v1738, %v1665 : (tensor<12x20xi1>, tensor<12x20xf32>, tensor<12x20xf32>) -> tensor<12x20xf32>
        %v1783 = stablehlo.broadcast_in_dim %v1782, dims = [1, 2] : (tensor<12x20xf32>) -> tensor<1x12x20xf32>
        %v1784 = stablehlo.constant dense<0> : tensor<i32>
        %v1785 = stablehlo.dynamic_update_slice %v1634, %v1783, %v1626, %v1784, %v1784 : (tensor<2x12x20xf32>, tensor<1x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x20xf32>
        %v1786 = stablehlo.constant dense<1> : tensor<i32>
        %v1787 = stablehlo.add %v1626, %v1786 : tensor<i32>
        stablehlo.return %v1787, %v1725, %v1755, %v1760, %v1765, %v1770, %v1775, %v1780, %v1785 : tensor<i32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>
      }
      sdy.return %v1610, %v1612, %v1789, %v1790, %v1614, %v1616, %v1618, %v1620, %v1791, %v1792, %v1793, %v1794, %v1795, %v1796, %v1564, %v1555, %v1560 : tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x40xf32>, tensor<2x12x20xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<34x12xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<2x12x20xf32>, tensor<f32>, tensor<f32>, tensor<f32>
    } : (tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<12x16xi32>, tensor<12x16xi32>, tensor<12x16xf32>, tensor<12x16xi32>, tensor<12x16xi32>, tensor<12x16xi32>) -> (tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<f32>, tensor<f32>, tensor<f32>)
    return %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9, %out10, %out11, %out12, %out13, %out14, %out15, %out16 : tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x40xf32>, tensor<4x12x20xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<68x12xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<4x12x20xf32>, tensor<f32>, tensor<f32>, tensor<f32>
  }
}
