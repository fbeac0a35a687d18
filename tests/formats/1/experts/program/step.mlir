#over_expert = dense<[[0, 1]]> : tensor<1x2xi64>
module @step attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["expert"=2]>
  func.func public @main(
    %arg0: tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>, tf.aliasing_output = 0 : i32},
    %arg1: tensor<1x12x24xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 1 : i32},
    %arg2: tensor<1x12x2x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>, tf.aliasing_output = 2 : i32},
    %arg3: tensor<1x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>, tf.aliasing_output = 3 : i32},
    %arg4: tensor<1x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>, tf.aliasing_output = 4 : i32},
    %arg5: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 5 : i32},
    %arg6: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 6 : i32},
    %arg7: tensor<1x12x24xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 7 : i32},
    %arg8: tensor<1x12x2x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>, tf.aliasing_output = 8 : i32},
    %arg9: tensor<1x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>, tf.aliasing_output = 9 : i32},
    %arg10: tensor<1x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>, tf.aliasing_output = 10 : i32},
    %arg11: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 11 : i32},
    %arg12: tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 12 : i32},
    %arg13: tensor<1x8x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 13 : i32},
    %arg14: tensor<1x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}]>, tf.aliasing_output = 14 : i32},
    %arg15: tensor<1x8x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>, tf.aliasing_output = 15 : i32},
    %arg16: tensor<1x8x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>, tf.aliasing_output = 16 : i32},
    %arg17: tensor<1x8x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>, tf.aliasing_output = 17 : i32},
    %arg18: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg19: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg20: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg21: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg22: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg23: tensor<6x11xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg24: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg25: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    %arg26: tensor<6x11xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>}
  ) -> (
    tensor<68x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"expert"}, {}]>},
    tensor<1x12x24xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x12x2x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    tensor<1x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    tensor<1x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x12x24xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x12x2x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    tensor<1x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    tensor<1x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x8x12xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}]>},
    tensor<1x8x12x20xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    tensor<1x8x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}]>},
    tensor<1x8x12x10xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"expert"}, {}, {}]>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<f32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    tensor<1xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}
  ) {
    %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9, %out10, %out11, %out12, %out13, %out14, %out15, %out16, %out17, %out18, %out19, %out20, %out21, %out22 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25, %arg26)
        in_shardings=[<@mesh, [{"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>, <@mesh, [{"expert"}, {}]>]
        out_shardings=[<@mesh, [{"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, [{}, {"expert"}, {}]>, <@mesh, [{}, {"expert"}, {}, {}]>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, []>, <@mesh, [{}]>]
        manual_axes={"expert"} (%v0: tensor<34x12xf32>, %v1: tensor<1x6x24xf32>, %v2: tensor<1x6x2x4xf32>, %v3: tensor<1x2xf32>, %v4: tensor<1x12xf32>, %v5: tensor<1x6x10xf32>, %v6: tensor<1x6x10xf32>, %v7: tensor<1x6x24xf32>, %v8: tensor<1x6x2x4xf32>, %v9: tensor<1x2xf32>, %v10: tensor<1x12xf32>, %v11: tensor<1x6x10xf32>, %v12: tensor<1x6x10xf32>, %v13: tensor<1x4x12xf32>, %v14: tensor<1x4xf32>, %v15: tensor<1x4x12x20xf32>, %v16: tensor<1x4x10xf32>, %v17: tensor<1x4x12x10xf32>, %v18: tensor<i32>, %v19: tensor<i32>, %v20: tensor<i32>, %v21: tensor<3x11xi32>, %v22: tensor<3x11xi32>, %v23: tensor<3x11xf32>, %v24: tensor<3x11xi32>, %v25: tensor<3x11xi32>, %v26: tensor<3x11xi32>) {
      %v27 = "stablehlo.all_gather"(%v0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<34x12xf32>) -> tensor<68x12xf32>
      %v28 = stablehlo.reshape %v27 : (tensor<68x12xf32>) -> tensor<1x68x12xf32>
      %v29 = stablehlo.slice %v28 [0:1, 0:67, 0:12] : (tensor<1x68x12xf32>) -> tensor<1x67x12xf32>
      %v30 = stablehlo.reshape %v29 : (tensor<1x67x12xf32>) -> tensor<67x12xf32>
      %v31 = stablehlo.constant dense<0> : tensor<i32>
      %v32 = stablehlo.constant dense<67> : tensor<i32>
      %v33 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v34 = stablehlo.compare GE, %v21, %v33 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v35 = stablehlo.broadcast_in_dim %v32, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v36 = stablehlo.compare LT, %v21, %v35 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v37 = stablehlo.and %v34, %v36 : tensor<3x11xi1>
      %v38 = stablehlo.broadcast_in_dim %v31, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v39 = stablehlo.subtract %v21, %v38 : tensor<3x11xi32>
      %v40 = "stablehlo.gather"(%v30, %v39) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 12>}> : (tensor<67x12xf32>, tensor<3x11xi32>) -> tensor<3x11x12xf32>
      %v41 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v42 = stablehlo.broadcast_in_dim %v41, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
      %v43 = stablehlo.broadcast_in_dim %v37, dims = [0, 1] : (tensor<3x11xi1>) -> tensor<3x11x12xi1>
      %v44 = stablehlo.select %v43, %v40, %v42 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
      %v45 = stablehlo.constant dense<1.20000000e1> : tensor<f32>
      %v46 = stablehlo.constant dense<9.99999997e-7> : tensor<f32>
      %v47 = stablehlo.constant dense<0> : tensor<i32>
      %v48 = stablehlo.constant dense<1> : tensor<i32>
      %v101 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x12xf32>)
      %v102 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v103 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v104 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v105 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v106 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x2xf32>)
      %v107 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x10xf32>)
      %v108 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x12xf32>)
      %v109 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x3x11xf32>)
      %v110, %v111, %v112, %v113, %v114, %v115, %v116, %v117, %v118, %v119, %v120 = stablehlo.while(%v49 = %v47, %v50 = %v44, %v99 = %v101, %v65 = %v102, %v68 = %v103, %v71 = %v104, %v74 = %v105, %v75 = %v106, %v90 = %v107, %v82 = %v108, %v86 = %v109) : tensor<i32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x3x11x10xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>
      cond {
        %v121 = stablehlo.compare LT, %v49, %v48 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v121 : tensor<i1>
      } do {
        %v51 = stablehlo.constant dense<0> : tensor<i32>
        %v52 = stablehlo.reshape %v1 : (tensor<1x6x24xf32>) -> tensor<6x24xf32>
        %v53 = stablehlo.reshape %v2 : (tensor<1x6x2x4xf32>) -> tensor<6x2x4xf32>
        %v54 = stablehlo.reshape %v3 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v55 = stablehlo.reshape %v4 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v56 = stablehlo.reshape %v5 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v57 = stablehlo.reshape %v6 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v58 = "stablehlo.all_gather"(%v52) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x24xf32>) -> tensor<12x24xf32>
        %v59 = stablehlo.slice %v58 [0:12, 0:8] : (tensor<12x24xf32>) -> tensor<12x8xf32>
        %v60 = stablehlo.reshape %v59 : (tensor<12x8xf32>) -> tensor<12x2x4xf32>
        %v61 = stablehlo.slice %v58 [0:12, 8:16] : (tensor<12x24xf32>) -> tensor<12x8xf32>
        %v62 = stablehlo.reshape %v61 : (tensor<12x8xf32>) -> tensor<12x2x4xf32>
        %v63 = stablehlo.slice %v58 [0:12, 16:24] : (tensor<12x24xf32>) -> tensor<12x8xf32>
        %v64 = stablehlo.reshape %v63 : (tensor<12x8xf32>) -> tensor<12x2x4xf32>
        %v66 = stablehlo.custom_call @palmc_cpu_v1(%v65, %v50, %v58, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,4,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":264}],\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<3x11x12xf32>, tensor<12x24xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>)
        %v67 = stablehlo.reshape %v66 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v69 = stablehlo.custom_call @palmc_cpu_v1(%v68, %v50, %v58, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":8,\"strides\":[0,0,4,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":264}],\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<3x11x12xf32>, tensor<12x24xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>)
        %v70 = stablehlo.reshape %v69 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v72 = stablehlo.custom_call @palmc_cpu_v1(%v71, %v50, %v58, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":16,\"strides\":[0,0,4,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":264}],\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<3x11x12xf32>, tensor<12x24xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>)
        %v73 = stablehlo.reshape %v72 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v76, %v77 = stablehlo.custom_call @palmc_cpu_v1(%v74, %v75, %v69, %v72, %v24, %v25, %v66, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[3,2,11,11,4],\"heads\":[0,1],\"queries\":[2],\"keys\":[3],\"over\":[4],\"features\":[4],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"key\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"value\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"query_places\":{\"position\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]},\"document\":{\"buffer\":7,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]}},\"key_places\":{\"position\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]},\"document\":{\"buffer\":7,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]}},\"output\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":9,\"last\":0,\"stride\":264}],\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":9,\"last\":0,\"stride\":66}],\"strides\":[22,1,2,0,0]},\"gradients\":null}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 1, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<3x11xi32>, tensor<3x11xi32>, tensor<1x3x11x2x4xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>)
        %v78 = stablehlo.reshape %v76 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v79 = stablehlo.reshape %v77 : (tensor<1x3x11x2xf32>) -> tensor<3x11x2xf32>
        %v80 = "stablehlo.all_gather"(%v53) <{channel_handle = #stablehlo.channel_handle<handle = 3, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x2x4xf32>) -> tensor<12x2x4xf32>
        %v81 = stablehlo.custom_call @palmc_cpu_v1(%v76, %v77, %v3) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1,0]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,0]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"map\":[\"mul\",[0,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2x4xf32>)
        %v83 = stablehlo.custom_call @palmc_cpu_v1(%v82, %v81, %v80, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,2,4],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3,4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,0,4,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,8,4,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":396}],\"strides\":[132,12,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x12xf32>, tensor<3x11x2x4xf32>, tensor<12x2x4xf32>, tensor<i32>) -> (tensor<1x3x11x12xf32>)
        %v84 = stablehlo.reshape %v83 : (tensor<1x3x11x12xf32>) -> tensor<3x11x12xf32>
        %v85 = "stablehlo.all_gather"(%v56) <{channel_handle = #stablehlo.channel_handle<handle = 4, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v87, %v88 = stablehlo.custom_call @palmc_cpu_v1(%v86, %v50, %v83, %v4, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"map\":[\"mul\",[2,2]]},{\"reduce\":[\"sum\",3]},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[2,9]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[10,11]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":6,\"last\":0,\"stride\":33}],\"strides\":[11,1,0]},\"sums\":false},{\"node\":12,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11xf32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x12xf32>, tensor<i32>) -> (tensor<1x3x11xf32>, tensor<3x11x12xf32>)
        %v89 = stablehlo.reshape %v87 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v91 = stablehlo.custom_call @palmc_cpu_v1(%v90, %v88, %v85, %v49) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,10,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":330}],\"strides\":[110,10,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x10xf32>, tensor<3x11x12xf32>, tensor<12x10xf32>, tensor<i32>) -> (tensor<1x3x11x10xf32>)
        %v92 = stablehlo.reshape %v91 : (tensor<1x3x11x10xf32>) -> tensor<3x11x10xf32>
        %v93 = "stablehlo.all_gather"(%v57) <{channel_handle = #stablehlo.channel_handle<handle = 5, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v94 = stablehlo.custom_call @palmc_cpu_v1(%v91) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11x10xf32>) -> (tensor<3x11x10xf32>)
        %v95 = stablehlo.custom_call @palmc_cpu_v1(%v94, %v93) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,10],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<12x10xf32>) -> (tensor<3x11x12xf32>)
        %v96 = stablehlo.custom_call @palmc_cpu_v1(%v95, %v50, %v83) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>) -> (tensor<3x11x12xf32>)
        %v97 = stablehlo.constant dense<1> : tensor<i32>
        %v98 = stablehlo.add %v49, %v97 : tensor<i32>
        %v100 = stablehlo.reshape %v50 : (tensor<3x11x12xf32>) -> tensor<1x3x11x12xf32>
        stablehlo.return %v98, %v96, %v100, %v66, %v69, %v72, %v76, %v77, %v91, %v83, %v87 : tensor<i32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x3x11x10xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>
      }
      %v122 = stablehlo.constant dense<0> : tensor<i32>
      %v123 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v124 = stablehlo.compare GT, %v25, %v123 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v125 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v126 = stablehlo.convert %v124 : (tensor<3x11xi1>) -> tensor<3x11xf32>
      %v127 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v128 = stablehlo.constant dense<0> : tensor<i32>
      %v129 = stablehlo.constant dense<5> : tensor<i32>
      %v130 = stablehlo.partition_id : tensor<ui32>
      %v131 = stablehlo.convert %v130 : (tensor<ui32>) -> tensor<i32>
      %v132 = stablehlo.constant dense<1> : tensor<i32>
      %v133 = stablehlo.divide %v131, %v132 : tensor<i32>
      %v134 = stablehlo.constant dense<2> : tensor<i32>
      %v135 = stablehlo.remainder %v133, %v134 : tensor<i32>
      %v136 = stablehlo.constant dense<3> : tensor<i32>
      %v137 = stablehlo.multiply %v135, %v136 : tensor<i32>
      %v138 = stablehlo.add %v128, %v137 : tensor<i32>
      %v139 = stablehlo.constant dense<3> : tensor<i32>
      %v140 = stablehlo.add %v138, %v139 : tensor<i32>
      %v141 = stablehlo.minimum %v129, %v140 : tensor<i32>
      %v142 = stablehlo.broadcast_in_dim %v138, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v143 = stablehlo.add %v127, %v142 : tensor<3xi32>
      %v144 = stablehlo.broadcast_in_dim %v141, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v145 = stablehlo.compare LT, %v143, %v144 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v146 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v147 = stablehlo.broadcast_in_dim %v146, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v148 = stablehlo.broadcast_in_dim %v145, dims = [0] : (tensor<3xi1>) -> tensor<3x11xi1>
      %v149 = stablehlo.select %v148, %v126, %v147 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v150 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v151 = stablehlo.reduce(%v149 init: %v150) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<f32>
      %v152 = stablehlo.constant dense<1.00000000e0> : tensor<f32>
      %v156 = "stablehlo.all_reduce"(%v151) <{channel_handle = #stablehlo.channel_handle<handle = 6, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v153: tensor<f32>, %v154: tensor<f32>): %v155 = stablehlo.add %v153, %v154 : tensor<f32> stablehlo.return %v155 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v157 = stablehlo.constant dense<7.00000000e0> : tensor<f32>
      %v158 = stablehlo.constant dense<1.00000001e-1> : tensor<f32>
      %v159 = stablehlo.constant dense<9.99999968e-21> : tensor<f32>
      %v160 = stablehlo.constant dense<-1> : tensor<i32>
      %v161 = stablehlo.constant dense<[0.00000000e0, 5.00000007e-2, 1.00000001e-1, 1.50000006e-1, 2.00000003e-1, 2.50000000e-1, 3.00000012e-1]> : tensor<7xf32>
      %v162 = stablehlo.iota dim = 0 : tensor<7xi32>
      %v163 = stablehlo.constant dense<0> : tensor<i32>
      %v164 = stablehlo.constant dense<7> : tensor<i32>
      %v165 = stablehlo.broadcast_in_dim %v163, dims = [] : (tensor<i32>) -> tensor<7xi32>
      %v166 = stablehlo.add %v162, %v165 : tensor<7xi32>
      %v167 = stablehlo.iota dim = 0 : tensor<33xi32>
      %v168 = stablehlo.constant dense<0> : tensor<i32>
      %v169 = stablehlo.constant dense<33> : tensor<i32>
      %v170 = stablehlo.broadcast_in_dim %v168, dims = [] : (tensor<i32>) -> tensor<33xi32>
      %v171 = stablehlo.add %v167, %v170 : tensor<33xi32>
      %v172 = stablehlo.reshape %v171 : (tensor<33xi32>) -> tensor<3x11xi32>
      %v173 = stablehlo.constant dense<7> : tensor<i32>
      %v174 = stablehlo.constant dense<4> : tensor<i32>
      %v175 = stablehlo.iota dim = 0 : tensor<99xi32>
      %v176 = stablehlo.constant dense<0> : tensor<i32>
      %v177 = stablehlo.constant dense<99> : tensor<i32>
      %v178 = stablehlo.broadcast_in_dim %v176, dims = [] : (tensor<i32>) -> tensor<99xi32>
      %v179 = stablehlo.add %v175, %v178 : tensor<99xi32>
      %v180 = stablehlo.constant dense<2> : tensor<i32>
      %v181 = stablehlo.broadcast_in_dim %v180, dims = [] : (tensor<i32>) -> tensor<99xi32>
      %v182 = stablehlo.remainder %v179, %v181 : tensor<99xi32>
      %v183 = stablehlo.iota dim = 0 : tensor<2xi32>
      %v184 = stablehlo.constant dense<0> : tensor<i32>
      %v185 = stablehlo.constant dense<2> : tensor<i32>
      %v186 = stablehlo.broadcast_in_dim %v184, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %v187 = stablehlo.add %v183, %v186 : tensor<2xi32>
      %v188 = stablehlo.constant dense<62> : tensor<i32>
      %v189 = stablehlo.iota dim = 0 : tensor<124xi32>
      %v190 = stablehlo.constant dense<0> : tensor<i32>
      %v191 = stablehlo.constant dense<124> : tensor<i32>
      %v192 = stablehlo.broadcast_in_dim %v190, dims = [] : (tensor<i32>) -> tensor<124xi32>
      %v193 = stablehlo.add %v189, %v192 : tensor<124xi32>
      %v194 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<124xi32>
      %v195 = stablehlo.divide %v193, %v194 : tensor<124xi32>
      %v196 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<124xi32>
      %v197 = stablehlo.remainder %v193, %v196 : tensor<124xi32>
      %v198 = stablehlo.constant dense<1> : tensor<i32>
      %v199 = stablehlo.custom_call @palmc_cpu_v1(%v156) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>) -> (tensor<f32>)
      %v200, %v201, %v202 = stablehlo.custom_call @palmc_cpu_v1(%v197) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"i32\"]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]},{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"i32\"]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[2,3]]},{\"map\":[{\"compare\":\"ge\"},[4,0]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":5,\"view\":{\"buffer\":2,\"dtype\":\"bool\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<i32>, tensor<124xi32>, tensor<124xi1>)
      %v203 = stablehlo.constant dense<0> : tensor<i32>
      %v204 = stablehlo.constant dense<1> : tensor<i32>
      %v962 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : () -> (tensor<1x4xf32>)
      %v963 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x12xf32>)
      %v964 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v965 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v966 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v967 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x2x4xf32>)
      %v968 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x2xf32>)
      %v969 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x10xf32>)
      %v970 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x3x11xf32>)
      %v971 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x3xi32>)
      %v972 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x3x10xf32>)
      %v973 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x12xf32>)
      %v974 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x3x11xf32>)
      %v975 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x7xf32>)
      %v976 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x3x11xf32>)
      %v977 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x7x3x11xf32>)
      %v978 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x3x11x3xf32>)
      %v979 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x3x11xf32>)
      %v980 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x3x10xf32>)
      %v981 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<1x3x11x3x10xf32>)
      %v982 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v983 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v984 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v985 = stablehlo.broadcast_in_dim %v984, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %v986 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v987 = stablehlo.broadcast_in_dim %v986, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %v988, %v989, %v990, %v991, %v992, %v993, %v994, %v995, %v996, %v997, %v998, %v999, %v1000, %v1001, %v1002, %v1003, %v1004, %v1005, %v1006, %v1007, %v1008, %v1009, %v1010, %v1011, %v1012, %v1013 = stablehlo.while(%v205 = %v203, %v206 = %v111, %v936 = %v962, %v938 = %v963, %v226 = %v964, %v229 = %v965, %v232 = %v966, %v235 = %v967, %v236 = %v968, %v251 = %v969, %v270 = %v970, %v940 = %v971, %v942 = %v972, %v243 = %v973, %v247 = %v974, %v261 = %v975, %v269 = %v976, %v944 = %v977, %v946 = %v978, %v948 = %v979, %v950 = %v980, %v952 = %v981, %v954 = %v982, %v956 = %v983, %v958 = %v985, %v960 = %v987) : tensor<i32>, tensor<3x11x12xf32>, tensor<1x4xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x3x11x10xf32>, tensor<1x3x11xf32>, tensor<1x3x11x3xi32>, tensor<1x3x11x3x10xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>, tensor<1x3x11x7xf32>, tensor<1x3x11xf32>, tensor<1x7x3x11xf32>, tensor<1x3x11x3xf32>, tensor<1x3x11xf32>, tensor<1x3x11x3x10xf32>, tensor<1x3x11x3x10xf32>, tensor<f32>, tensor<f32>, tensor<4xf32>, tensor<4xf32>
      cond {
        %v1014 = stablehlo.compare LT, %v205, %v204 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v1014 : tensor<i1>
      } do {
        %v207 = stablehlo.constant dense<0> : tensor<i32>
        %v208 = stablehlo.reshape %v7 : (tensor<1x6x24xf32>) -> tensor<6x24xf32>
        %v209 = stablehlo.reshape %v8 : (tensor<1x6x2x4xf32>) -> tensor<6x2x4xf32>
        %v210 = stablehlo.reshape %v9 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v211 = stablehlo.reshape %v10 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v212 = stablehlo.reshape %v11 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v213 = stablehlo.reshape %v12 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v214 = stablehlo.reshape %v13 : (tensor<1x4x12xf32>) -> tensor<4x12xf32>
        %v215 = stablehlo.reshape %v14 : (tensor<1x4xf32>) -> tensor<4xf32>
        %v216 = stablehlo.reshape %v15 : (tensor<1x4x12x20xf32>) -> tensor<4x12x20xf32>
        %v217 = stablehlo.reshape %v16 : (tensor<1x4x10xf32>) -> tensor<4x10xf32>
        %v218 = stablehlo.reshape %v17 : (tensor<1x4x12x10xf32>) -> tensor<4x12x10xf32>
        %v219 = "stablehlo.all_gather"(%v208) <{channel_handle = #stablehlo.channel_handle<handle = 7, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x24xf32>) -> tensor<12x24xf32>
        %v220 = stablehlo.slice %v219 [0:12, 0:8] : (tensor<12x24xf32>) -> tensor<12x8xf32>
        %v221 = stablehlo.reshape %v220 : (tensor<12x8xf32>) -> tensor<12x2x4xf32>
        %v222 = stablehlo.slice %v219 [0:12, 8:16] : (tensor<12x24xf32>) -> tensor<12x8xf32>
        %v223 = stablehlo.reshape %v222 : (tensor<12x8xf32>) -> tensor<12x2x4xf32>
        %v224 = stablehlo.slice %v219 [0:12, 16:24] : (tensor<12x24xf32>) -> tensor<12x8xf32>
        %v225 = stablehlo.reshape %v224 : (tensor<12x8xf32>) -> tensor<12x2x4xf32>
        %v227 = stablehlo.custom_call @palmc_cpu_v1(%v226, %v206, %v219, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,4,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":264}],\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<3x11x12xf32>, tensor<12x24xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>)
        %v228 = stablehlo.reshape %v227 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v230 = stablehlo.custom_call @palmc_cpu_v1(%v229, %v206, %v219, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":8,\"strides\":[0,0,4,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":264}],\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<3x11x12xf32>, tensor<12x24xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>)
        %v231 = stablehlo.reshape %v230 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v233 = stablehlo.custom_call @palmc_cpu_v1(%v232, %v206, %v219, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":16,\"strides\":[0,0,4,1,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":264}],\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<3x11x12xf32>, tensor<12x24xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>)
        %v234 = stablehlo.reshape %v233 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v237, %v238 = stablehlo.custom_call @palmc_cpu_v1(%v235, %v236, %v230, %v233, %v24, %v25, %v227, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[3,2,11,11,4],\"heads\":[0,1],\"queries\":[2],\"keys\":[3],\"over\":[4],\"features\":[4],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"key\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"value\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"query_places\":{\"position\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]},\"document\":{\"buffer\":7,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]}},\"key_places\":{\"position\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]},\"document\":{\"buffer\":7,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]}},\"output\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":9,\"last\":0,\"stride\":264}],\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":9,\"last\":0,\"stride\":66}],\"strides\":[22,1,2,0,0]},\"gradients\":null}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 1, operand_tuple_indices = []>], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<3x11xi32>, tensor<3x11xi32>, tensor<1x3x11x2x4xf32>, tensor<i32>) -> (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>)
        %v239 = stablehlo.reshape %v237 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v240 = stablehlo.reshape %v238 : (tensor<1x3x11x2xf32>) -> tensor<3x11x2xf32>
        %v241 = "stablehlo.all_gather"(%v209) <{channel_handle = #stablehlo.channel_handle<handle = 8, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x2x4xf32>) -> tensor<12x2x4xf32>
        %v242 = stablehlo.custom_call @palmc_cpu_v1(%v237, %v238, %v9) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1,0]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,0]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"map\":[\"mul\",[0,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2x4xf32>)
        %v244 = stablehlo.custom_call @palmc_cpu_v1(%v243, %v242, %v241, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,2,4],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3,4],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,0,4,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,8,4,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":396}],\"strides\":[132,12,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x12xf32>, tensor<3x11x2x4xf32>, tensor<12x2x4xf32>, tensor<i32>) -> (tensor<1x3x11x12xf32>)
        %v245 = stablehlo.reshape %v244 : (tensor<1x3x11x12xf32>) -> tensor<3x11x12xf32>
        %v246 = "stablehlo.all_gather"(%v212) <{channel_handle = #stablehlo.channel_handle<handle = 9, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v248, %v249 = stablehlo.custom_call @palmc_cpu_v1(%v247, %v206, %v244, %v10, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"map\":[\"mul\",[2,2]]},{\"reduce\":[\"sum\",3]},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[2,9]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[10,11]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":6,\"last\":0,\"stride\":33}],\"strides\":[11,1,0]},\"sums\":false},{\"node\":12,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11xf32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x12xf32>, tensor<i32>) -> (tensor<1x3x11xf32>, tensor<3x11x12xf32>)
        %v250 = stablehlo.reshape %v248 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v252 = stablehlo.custom_call @palmc_cpu_v1(%v251, %v249, %v246, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,10,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":330}],\"strides\":[110,10,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x10xf32>, tensor<3x11x12xf32>, tensor<12x10xf32>, tensor<i32>) -> (tensor<1x3x11x10xf32>)
        %v253 = stablehlo.reshape %v252 : (tensor<1x3x11x10xf32>) -> tensor<3x11x10xf32>
        %v254 = "stablehlo.all_gather"(%v213) <{channel_handle = #stablehlo.channel_handle<handle = 10, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v255 = stablehlo.custom_call @palmc_cpu_v1(%v252) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11x10xf32>) -> (tensor<3x11x10xf32>)
        %v256 = stablehlo.custom_call @palmc_cpu_v1(%v255, %v254) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,10],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<12x10xf32>) -> (tensor<3x11x12xf32>)
        %v257 = "stablehlo.all_gather"(%v214) <{channel_handle = #stablehlo.channel_handle<handle = 11, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4x12xf32>) -> tensor<8x12xf32>
        %v258 = stablehlo.reshape %v257 : (tensor<8x12xf32>) -> tensor<1x8x12xf32>
        %v259 = stablehlo.slice %v258 [0:1, 0:7, 0:12] : (tensor<1x8x12xf32>) -> tensor<1x7x12xf32>
        %v260 = stablehlo.reshape %v259 : (tensor<1x7x12xf32>) -> tensor<7x12xf32>
        %v262 = stablehlo.custom_call @palmc_cpu_v1(%v261, %v249, %v257, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,7,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,12,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":4,\"last\":0,\"stride\":231}],\"strides\":[77,7,1,0]},\"adds\":false}}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x7xf32>, tensor<3x11x12xf32>, tensor<8x12xf32>, tensor<i32>) -> (tensor<1x3x11x7xf32>)
        %v263 = stablehlo.reshape %v262 : (tensor<1x3x11x7xf32>) -> tensor<3x11x7xf32>
        %v264 = stablehlo.custom_call @palmc_cpu_v1(%v14) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4xf32>) -> (tensor<4xf32>)
        %v265 = "stablehlo.all_gather"(%v264) <{channel_handle = #stablehlo.channel_handle<handle = 12, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4xf32>) -> tensor<8xf32>
        %v266 = stablehlo.reshape %v265 : (tensor<8xf32>) -> tensor<1x8xf32>
        %v267 = stablehlo.slice %v266 [0:1, 0:7] : (tensor<1x8xf32>) -> tensor<1x7xf32>
        %v268 = stablehlo.reshape %v267 : (tensor<1x7xf32>) -> tensor<7xf32>
        %v271, %v272, %v273, %v274, %v275 = stablehlo.custom_call @palmc_cpu_v1(%v269, %v270, %v262, %v265, %v161, %v124, %v205) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]}},{\"reduce\":[\"max\",0]},{\"map\":[\"sub\",[0,1]]},{\"map\":[\"exp\",[2]]},{\"reduce\":[\"sum\",3]},{\"map\":[\"div\",[3,4]]},{\"load\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"add\",[5,6]]},{\"load\":{\"buffer\":9,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"sub\",[7,8]]},{\"load\":{\"buffer\":10,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[10,5,11]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":11,\"last\":0,\"stride\":33}],\"strides\":[11,1,0]},\"sums\":false},{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":11,\"last\":0,\"stride\":33}],\"strides\":[11,1,0]},\"sums\":false},{\"node\":5,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false},{\"node\":12,\"view\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 1, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11xf32>, tensor<1x3x11xf32>, tensor<1x3x11x7xf32>, tensor<8xf32>, tensor<7xf32>, tensor<3x11xi1>, tensor<i32>) -> (tensor<1x3x11xf32>, tensor<1x3x11xf32>, tensor<3x11x7xf32>, tensor<3x11x7xf32>, tensor<3x11x7xf32>)
        %v276 = stablehlo.reshape %v271 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v277 = stablehlo.reshape %v272 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v278, %v279 = "chlo.top_k"(%v274) <{k = 3 : i64}> : (tensor<3x11x7xf32>) -> (tensor<3x11x3xf32>, tensor<3x11x3xi32>)
        %v280, %v281 = stablehlo.custom_call @palmc_cpu_v1(%v124, %v279, %v166) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,3,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0,0]}},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[33,3,1,0]}},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,0,1]}},{\"map\":[{\"compare\":\"eq\"},[1,2]]},{\"map\":[{\"cast\":\"f32\"},[3]]},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[0,4,5]]},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[0,1,7]]},{\"map\":[{\"compare\":\"eq\"},[8,2]]},{\"map\":[{\"cast\":\"f32\"},[9]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[33,3,1,99]},\"sums\":false},{\"node\":10,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[231,21,7,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11xi1>, tensor<3x11x3xi32>, tensor<7xi32>) -> (tensor<7x3x11x3xf32>, tensor<3x11x3x7xf32>)
        %v282 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v283 = stablehlo.reduce(%v280 init: %v282) applies stablehlo.add across dimensions = [3] : (tensor<7x3x11x3xf32>, tensor<f32>) -> tensor<7x3x11xf32>
        %v284 = stablehlo.custom_call @palmc_cpu_v1(%v124, %v283) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]}},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[0,1,2]]}],\"stores\":[{\"node\":3,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11xi1>, tensor<7x3x11xf32>) -> (tensor<7x3x11xf32>)
        %v285 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v286 = stablehlo.constant dense<0> : tensor<i32>
        %v287 = stablehlo.constant dense<5> : tensor<i32>
        %v288 = stablehlo.partition_id : tensor<ui32>
        %v289 = stablehlo.convert %v288 : (tensor<ui32>) -> tensor<i32>
        %v290 = stablehlo.constant dense<1> : tensor<i32>
        %v291 = stablehlo.divide %v289, %v290 : tensor<i32>
        %v292 = stablehlo.constant dense<2> : tensor<i32>
        %v293 = stablehlo.remainder %v291, %v292 : tensor<i32>
        %v294 = stablehlo.constant dense<3> : tensor<i32>
        %v295 = stablehlo.multiply %v293, %v294 : tensor<i32>
        %v296 = stablehlo.add %v286, %v295 : tensor<i32>
        %v297 = stablehlo.constant dense<3> : tensor<i32>
        %v298 = stablehlo.add %v296, %v297 : tensor<i32>
        %v299 = stablehlo.minimum %v287, %v298 : tensor<i32>
        %v300 = stablehlo.broadcast_in_dim %v296, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v301 = stablehlo.add %v285, %v300 : tensor<3xi32>
        %v302 = stablehlo.broadcast_in_dim %v299, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v303 = stablehlo.compare LT, %v301, %v302 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v304 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v305 = stablehlo.broadcast_in_dim %v304, dims = [] : (tensor<f32>) -> tensor<7x3x11xf32>
        %v306 = stablehlo.broadcast_in_dim %v303, dims = [1] : (tensor<3xi1>) -> tensor<7x3x11xi1>
        %v307 = stablehlo.select %v306, %v284, %v305 : (tensor<7x3x11xi1>, tensor<7x3x11xf32>, tensor<7x3x11xf32>) -> tensor<7x3x11xf32>
        %v308 = stablehlo.custom_call @palmc_cpu_v1(%v307) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<7x3x11xf32>) -> (tensor<7xf32>)
        %v309 = stablehlo.reshape %v308 : (tensor<7xf32>) -> tensor<1x7xf32>
        %v310 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v311 = stablehlo.pad %v309, %v310, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x8xf32>
        %v312 = stablehlo.reshape %v311 : (tensor<1x8xf32>) -> tensor<8xf32>
        %v316 = "stablehlo.reduce_scatter"(%v312) <{channel_handle = #stablehlo.channel_handle<handle = 13, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v313: tensor<f32>, %v314: tensor<f32>): %v315 = stablehlo.add %v313, %v314 : tensor<f32> stablehlo.return %v315 : tensor<f32> }) : (tensor<8xf32>) -> tensor<4xf32>
        %v317 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v318 = stablehlo.constant dense<0> : tensor<i32>
        %v319 = stablehlo.constant dense<5> : tensor<i32>
        %v320 = stablehlo.partition_id : tensor<ui32>
        %v321 = stablehlo.convert %v320 : (tensor<ui32>) -> tensor<i32>
        %v322 = stablehlo.constant dense<1> : tensor<i32>
        %v323 = stablehlo.divide %v321, %v322 : tensor<i32>
        %v324 = stablehlo.constant dense<2> : tensor<i32>
        %v325 = stablehlo.remainder %v323, %v324 : tensor<i32>
        %v326 = stablehlo.constant dense<3> : tensor<i32>
        %v327 = stablehlo.multiply %v325, %v326 : tensor<i32>
        %v328 = stablehlo.add %v318, %v327 : tensor<i32>
        %v329 = stablehlo.constant dense<3> : tensor<i32>
        %v330 = stablehlo.add %v328, %v329 : tensor<i32>
        %v331 = stablehlo.minimum %v319, %v330 : tensor<i32>
        %v332 = stablehlo.broadcast_in_dim %v328, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v333 = stablehlo.add %v317, %v332 : tensor<3xi32>
        %v334 = stablehlo.broadcast_in_dim %v331, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v335 = stablehlo.compare LT, %v333, %v334 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v336 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v337 = stablehlo.broadcast_in_dim %v336, dims = [] : (tensor<f32>) -> tensor<3x11x7xf32>
        %v338 = stablehlo.broadcast_in_dim %v335, dims = [0] : (tensor<3xi1>) -> tensor<3x11x7xi1>
        %v339 = stablehlo.select %v338, %v275, %v337 : (tensor<3x11x7xi1>, tensor<3x11x7xf32>, tensor<3x11x7xf32>) -> tensor<3x11x7xf32>
        %v340 = stablehlo.custom_call @palmc_cpu_v1(%v339) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<3x11x7xf32>) -> (tensor<7xf32>)
        %v341 = stablehlo.custom_call @palmc_cpu_v1(%v340, %v199) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"map\":[\"div\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<7xf32>, tensor<f32>) -> (tensor<7xf32>)
        %v342 = stablehlo.reshape %v341 : (tensor<7xf32>) -> tensor<1x7xf32>
        %v343 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v344 = stablehlo.pad %v342, %v343, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x8xf32>
        %v345 = stablehlo.reshape %v344 : (tensor<1x8xf32>) -> tensor<8xf32>
        %v349 = "stablehlo.reduce_scatter"(%v345) <{channel_handle = #stablehlo.channel_handle<handle = 14, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v346: tensor<f32>, %v347: tensor<f32>): %v348 = stablehlo.add %v346, %v347 : tensor<f32> stablehlo.return %v348 : tensor<f32> }) : (tensor<8xf32>) -> tensor<4xf32>
        %v350, %v351, %v352 = stablehlo.custom_call @palmc_cpu_v1(%v316, %v14, %v264, %v199, %v349) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"mul\",[0,3]]},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"map\":[\"div\",[0,5]]},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"mul\",[6,7]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":6,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<4xf32>, tensor<1x4xf32>, tensor<4xf32>, tensor<f32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>)
        %v353 = stablehlo.iota dim = 0 : tensor<4xi32>
        %v354 = stablehlo.constant dense<0> : tensor<i32>
        %v355 = stablehlo.constant dense<7> : tensor<i32>
        %v356 = stablehlo.partition_id : tensor<ui32>
        %v357 = stablehlo.convert %v356 : (tensor<ui32>) -> tensor<i32>
        %v358 = stablehlo.constant dense<1> : tensor<i32>
        %v359 = stablehlo.divide %v357, %v358 : tensor<i32>
        %v360 = stablehlo.constant dense<2> : tensor<i32>
        %v361 = stablehlo.remainder %v359, %v360 : tensor<i32>
        %v362 = stablehlo.constant dense<4> : tensor<i32>
        %v363 = stablehlo.multiply %v361, %v362 : tensor<i32>
        %v364 = stablehlo.add %v354, %v363 : tensor<i32>
        %v365 = stablehlo.constant dense<4> : tensor<i32>
        %v366 = stablehlo.add %v364, %v365 : tensor<i32>
        %v367 = stablehlo.minimum %v355, %v366 : tensor<i32>
        %v368 = stablehlo.broadcast_in_dim %v364, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v369 = stablehlo.add %v353, %v368 : tensor<4xi32>
        %v370 = stablehlo.broadcast_in_dim %v367, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v371 = stablehlo.compare LT, %v369, %v370 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
        %v372 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v373 = stablehlo.broadcast_in_dim %v372, dims = [] : (tensor<f32>) -> tensor<4xf32>
        %v374 = stablehlo.select %v371, %v350, %v373 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
        %v375 = stablehlo.iota dim = 0 : tensor<4xi32>
        %v376 = stablehlo.constant dense<0> : tensor<i32>
        %v377 = stablehlo.constant dense<7> : tensor<i32>
        %v378 = stablehlo.partition_id : tensor<ui32>
        %v379 = stablehlo.convert %v378 : (tensor<ui32>) -> tensor<i32>
        %v380 = stablehlo.constant dense<1> : tensor<i32>
        %v381 = stablehlo.divide %v379, %v380 : tensor<i32>
        %v382 = stablehlo.constant dense<2> : tensor<i32>
        %v383 = stablehlo.remainder %v381, %v382 : tensor<i32>
        %v384 = stablehlo.constant dense<4> : tensor<i32>
        %v385 = stablehlo.multiply %v383, %v384 : tensor<i32>
        %v386 = stablehlo.add %v376, %v385 : tensor<i32>
        %v387 = stablehlo.constant dense<4> : tensor<i32>
        %v388 = stablehlo.add %v386, %v387 : tensor<i32>
        %v389 = stablehlo.minimum %v377, %v388 : tensor<i32>
        %v390 = stablehlo.broadcast_in_dim %v386, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v391 = stablehlo.add %v375, %v390 : tensor<4xi32>
        %v392 = stablehlo.broadcast_in_dim %v389, dims = [] : (tensor<i32>) -> tensor<4xi32>
        %v393 = stablehlo.compare LT, %v391, %v392 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
        %v394 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v395 = stablehlo.broadcast_in_dim %v394, dims = [] : (tensor<f32>) -> tensor<4xf32>
        %v396 = stablehlo.select %v393, %v352, %v395 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
        %v397 = stablehlo.constant dense<0> : tensor<i32>
        %v398 = stablehlo.constant dense<7> : tensor<i32>
        %v399 = stablehlo.broadcast_in_dim %v397, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v400 = stablehlo.compare GE, %v279, %v399 : (tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi1>
        %v401 = stablehlo.broadcast_in_dim %v398, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v402 = stablehlo.compare LT, %v279, %v401 : (tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi1>
        %v403 = stablehlo.and %v400, %v402 : tensor<3x11x3xi1>
        %v404 = stablehlo.broadcast_in_dim %v397, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v405 = stablehlo.subtract %v279, %v404 : tensor<3x11x3xi32>
        %v406 = "stablehlo.gather"(%v273, %v405) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<3x11x7xf32>, tensor<3x11x3xi32>) -> tensor<3x11x3xf32>
        %v407 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v408 = stablehlo.broadcast_in_dim %v407, dims = [] : (tensor<f32>) -> tensor<3x11x3xf32>
        %v409 = stablehlo.select %v403, %v406, %v408 : (tensor<3x11x3xi1>, tensor<3x11x3xf32>, tensor<3x11x3xf32>) -> tensor<3x11x3xf32>
        %v410 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v411 = stablehlo.reduce(%v409 init: %v410) applies stablehlo.add across dimensions = [2] : (tensor<3x11x3xf32>, tensor<f32>) -> tensor<3x11xf32>
        %v412 = stablehlo.broadcast_in_dim %v159, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
        %v413 = stablehlo.add %v411, %v412 : tensor<3x11xf32>
        %v414 = stablehlo.broadcast_in_dim %v413, dims = [0, 1] : (tensor<3x11xf32>) -> tensor<3x11x3xf32>
        %v415 = stablehlo.divide %v409, %v414 : tensor<3x11x3xf32>
        %v416 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v417 = stablehlo.broadcast_in_dim %v124, dims = [0, 1] : (tensor<3x11xi1>) -> tensor<3x11x3xi1>
        %v418 = stablehlo.select %v417, %v279, %v416 : (tensor<3x11x3xi1>, tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi32>
        %v419 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v420 = stablehlo.constant dense<0> : tensor<i32>
        %v421 = stablehlo.constant dense<5> : tensor<i32>
        %v422 = stablehlo.partition_id : tensor<ui32>
        %v423 = stablehlo.convert %v422 : (tensor<ui32>) -> tensor<i32>
        %v424 = stablehlo.constant dense<1> : tensor<i32>
        %v425 = stablehlo.divide %v423, %v424 : tensor<i32>
        %v426 = stablehlo.constant dense<2> : tensor<i32>
        %v427 = stablehlo.remainder %v425, %v426 : tensor<i32>
        %v428 = stablehlo.constant dense<3> : tensor<i32>
        %v429 = stablehlo.multiply %v427, %v428 : tensor<i32>
        %v430 = stablehlo.add %v420, %v429 : tensor<i32>
        %v431 = stablehlo.constant dense<3> : tensor<i32>
        %v432 = stablehlo.add %v430, %v431 : tensor<i32>
        %v433 = stablehlo.minimum %v421, %v432 : tensor<i32>
        %v434 = stablehlo.broadcast_in_dim %v430, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v435 = stablehlo.add %v419, %v434 : tensor<3xi32>
        %v436 = stablehlo.broadcast_in_dim %v433, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v437 = stablehlo.compare LT, %v435, %v436 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v438 = stablehlo.constant dense<-1> : tensor<i32>
        %v439 = stablehlo.broadcast_in_dim %v438, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v440 = stablehlo.broadcast_in_dim %v437, dims = [0] : (tensor<3xi1>) -> tensor<3x11x3xi1>
        %v441 = stablehlo.select %v440, %v418, %v439 : (tensor<3x11x3xi1>, tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi32>
        %v442 = "stablehlo.all_gather"(%v217) <{channel_handle = #stablehlo.channel_handle<handle = 15, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4x10xf32>) -> tensor<8x10xf32>
        %v443 = stablehlo.reshape %v442 : (tensor<8x10xf32>) -> tensor<1x8x10xf32>
        %v444 = stablehlo.slice %v443 [0:1, 0:7, 0:10] : (tensor<1x8x10xf32>) -> tensor<1x7x10xf32>
        %v445 = stablehlo.reshape %v444 : (tensor<1x7x10xf32>) -> tensor<7x10xf32>
        %v446 = stablehlo.constant dense<0> : tensor<i32>
        %v447 = stablehlo.constant dense<7> : tensor<i32>
        %v448 = stablehlo.broadcast_in_dim %v446, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v449 = stablehlo.compare GE, %v418, %v448 : (tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi1>
        %v450 = stablehlo.broadcast_in_dim %v447, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v451 = stablehlo.compare LT, %v418, %v450 : (tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi1>
        %v452 = stablehlo.and %v449, %v451 : tensor<3x11x3xi1>
        %v453 = stablehlo.broadcast_in_dim %v446, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v454 = stablehlo.subtract %v418, %v453 : tensor<3x11x3xi32>
        %v455 = "stablehlo.gather"(%v445, %v454) <{dimension_numbers = #stablehlo.gather<offset_dims = [3], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 3>, slice_sizes = array<i64: 1, 10>}> : (tensor<7x10xf32>, tensor<3x11x3xi32>) -> tensor<3x11x3x10xf32>
        %v456 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v457 = stablehlo.broadcast_in_dim %v456, dims = [] : (tensor<f32>) -> tensor<3x11x3x10xf32>
        %v458 = stablehlo.broadcast_in_dim %v452, dims = [0, 1, 2] : (tensor<3x11x3xi1>) -> tensor<3x11x3x10xi1>
        %v459 = stablehlo.select %v458, %v455, %v457 : (tensor<3x11x3x10xi1>, tensor<3x11x3x10xf32>, tensor<3x11x3x10xf32>) -> tensor<3x11x3x10xf32>
        %v460 = stablehlo.reshape %v441 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v461 = stablehlo.reshape %v418 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v462 = stablehlo.reshape %v249 : (tensor<3x11x12xf32>) -> tensor<33x12xf32>
        %v463 = stablehlo.broadcast_in_dim %v172, dims = [0, 1] : (tensor<3x11xi32>) -> tensor<3x11x3xi32>
        %v464 = stablehlo.reshape %v463 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v465 = stablehlo.reshape %v415 : (tensor<3x11x3xf32>) -> tensor<99xf32>
        %v466 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v467 = stablehlo.divide %v460, %v466 : tensor<99xi32>
        %v468 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v469 = stablehlo.compare GE, %v460, %v468 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v470 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v471 = stablehlo.compare LT, %v460, %v470 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v472 = stablehlo.and %v469, %v471 : tensor<99xi1>
        %v473 = stablehlo.select %v472, %v467, %v182 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v474 = stablehlo.iota dim = 0 : tensor<99xi32>
        %v480, %v481 = "stablehlo.sort"(%v473, %v474) <{dimension = 0 : i64, is_stable = true}> ({ ^bb0(%v475: tensor<i32>, %v476: tensor<i32>, %v477: tensor<i32>, %v478: tensor<i32>):
          %v479 = stablehlo.compare LT, %v475, %v476 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v479 : tensor<i1>
        }) : (tensor<99xi32>, tensor<99xi32>) -> (tensor<99xi32>, tensor<99xi32>)
        %v482 = stablehlo.iota dim = 0 : tensor<99xi32>
        %v488, %v489 = "stablehlo.sort"(%v481, %v482) <{dimension = 0 : i64, is_stable = true}> ({ ^bb0(%v483: tensor<i32>, %v484: tensor<i32>, %v485: tensor<i32>, %v486: tensor<i32>):
          %v487 = stablehlo.compare LT, %v483, %v484 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v487 : tensor<i1>
        }) : (tensor<99xi32>, tensor<99xi32>) -> (tensor<99xi32>, tensor<99xi32>)
        %v490, %v491 = stablehlo.custom_call @palmc_cpu_v1(%v441, %v467, %v182, %v187) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[0,3]]},{\"map\":[\"and\",[2,4]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"select\",[5,6,7]]},{\"load\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1]}},{\"map\":[{\"compare\":\"lt\"},[8,9]]},{\"map\":[{\"cast\":\"i32\"},[10]]},{\"map\":[{\"compare\":\"eq\"},[8,9]]},{\"map\":[{\"cast\":\"i32\"},[12]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[2,1]},\"sums\":false},{\"node\":13,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x3xi32>, tensor<99xi32>, tensor<99xi32>, tensor<2xi32>) -> (tensor<99x2xi32>, tensor<99x2xi32>)
        %v492 = stablehlo.constant dense<0> : tensor<i32>
        %v493 = stablehlo.reduce(%v490 init: %v492) applies stablehlo.add across dimensions = [0] : (tensor<99x2xi32>, tensor<i32>) -> tensor<2xi32>
        %v494 = stablehlo.constant dense<0> : tensor<i32>
        %v495 = stablehlo.reduce(%v491 init: %v494) applies stablehlo.add across dimensions = [0] : (tensor<99x2xi32>, tensor<i32>) -> tensor<2xi32>
        %v496 = stablehlo.constant dense<0> : tensor<i32>
        %v497 = stablehlo.constant dense<2> : tensor<i32>
        %v498 = stablehlo.broadcast_in_dim %v496, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v499 = stablehlo.compare GE, %v473, %v498 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v500 = stablehlo.broadcast_in_dim %v497, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v501 = stablehlo.compare LT, %v473, %v500 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v502 = stablehlo.and %v499, %v501 : tensor<99xi1>
        %v503 = stablehlo.broadcast_in_dim %v496, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v504 = stablehlo.subtract %v473, %v503 : tensor<99xi32>
        %v505 = "stablehlo.gather"(%v493, %v504) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v506 = stablehlo.constant dense<0> : tensor<i32>
        %v507 = stablehlo.broadcast_in_dim %v506, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v508 = stablehlo.select %v502, %v505, %v507 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v509 = stablehlo.subtract %v489, %v508 : tensor<99xi32>
        %v510 = stablehlo.broadcast_in_dim %v200, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v511 = stablehlo.subtract %v509, %v510 : tensor<99xi32>
        %v512 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v513 = stablehlo.multiply %v473, %v512 : tensor<99xi32>
        %v514 = stablehlo.add %v513, %v511 : tensor<99xi32>
        %v515 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v516 = stablehlo.compare GE, %v511, %v515 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v517 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v518 = stablehlo.compare LT, %v511, %v517 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v519 = stablehlo.and %v516, %v518 : tensor<99xi1>
        %v520 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v521 = stablehlo.select %v519, %v514, %v520 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v522 = stablehlo.constant dense<0> : tensor<i32>
        %v523 = stablehlo.constant dense<2> : tensor<i32>
        %v524 = stablehlo.broadcast_in_dim %v522, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v525 = stablehlo.compare GE, %v195, %v524 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v526 = stablehlo.broadcast_in_dim %v523, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v527 = stablehlo.compare LT, %v195, %v526 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v528 = stablehlo.and %v525, %v527 : tensor<124xi1>
        %v529 = stablehlo.broadcast_in_dim %v522, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v530 = stablehlo.subtract %v195, %v529 : tensor<124xi32>
        %v531 = "stablehlo.gather"(%v493, %v530) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v532 = stablehlo.constant dense<0> : tensor<i32>
        %v533 = stablehlo.broadcast_in_dim %v532, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v534 = stablehlo.select %v528, %v531, %v533 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v535 = stablehlo.constant dense<0> : tensor<i32>
        %v536 = stablehlo.constant dense<2> : tensor<i32>
        %v537 = stablehlo.broadcast_in_dim %v535, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v538 = stablehlo.compare GE, %v195, %v537 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v539 = stablehlo.broadcast_in_dim %v536, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v540 = stablehlo.compare LT, %v195, %v539 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v541 = stablehlo.and %v538, %v540 : tensor<124xi1>
        %v542 = stablehlo.broadcast_in_dim %v535, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v543 = stablehlo.subtract %v195, %v542 : tensor<124xi32>
        %v544 = "stablehlo.gather"(%v495, %v543) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v545 = stablehlo.constant dense<0> : tensor<i32>
        %v546 = stablehlo.broadcast_in_dim %v545, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v547 = stablehlo.select %v541, %v544, %v546 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v548 = stablehlo.custom_call @palmc_cpu_v1(%v534, %v201) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v549 = stablehlo.constant dense<0> : tensor<i32>
        %v550 = stablehlo.constant dense<99> : tensor<i32>
        %v551 = stablehlo.broadcast_in_dim %v549, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v552 = stablehlo.compare GE, %v548, %v551 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v553 = stablehlo.broadcast_in_dim %v550, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v554 = stablehlo.compare LT, %v548, %v553 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v555 = stablehlo.and %v552, %v554 : tensor<124xi1>
        %v556 = stablehlo.broadcast_in_dim %v549, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v557 = stablehlo.subtract %v548, %v556 : tensor<124xi32>
        %v558 = "stablehlo.gather"(%v481, %v557) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v559 = stablehlo.constant dense<0> : tensor<i32>
        %v560 = stablehlo.broadcast_in_dim %v559, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v561 = stablehlo.select %v555, %v558, %v560 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v562 = stablehlo.broadcast_in_dim %v198, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v563 = stablehlo.add %v460, %v562 : tensor<99xi32>
        %v564 = stablehlo.custom_call @palmc_cpu_v1(%v202, %v201, %v547, %v561) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[{\"compare\":\"lt\"},[1,2]]},{\"map\":[\"and\",[0,3]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[4,5,6]]}],\"stores\":[{\"node\":7,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v565 = stablehlo.constant dense<0> : tensor<i32>
        %v566 = stablehlo.constant dense<99> : tensor<i32>
        %v567 = stablehlo.broadcast_in_dim %v565, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v568 = stablehlo.compare GE, %v564, %v567 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v569 = stablehlo.broadcast_in_dim %v566, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v570 = stablehlo.compare LT, %v564, %v569 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v571 = stablehlo.and %v568, %v570 : tensor<124xi1>
        %v572 = stablehlo.broadcast_in_dim %v565, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v573 = stablehlo.subtract %v564, %v572 : tensor<124xi32>
        %v574 = "stablehlo.gather"(%v563, %v573) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v575 = stablehlo.constant dense<0> : tensor<i32>
        %v576 = stablehlo.broadcast_in_dim %v575, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v577 = stablehlo.select %v571, %v574, %v576 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v578 = "stablehlo.all_to_all"(%v577) <{channel_handle = #stablehlo.channel_handle<handle = 16, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
        %v579 = stablehlo.constant dense<0> : tensor<i32>
        %v580 = stablehlo.constant dense<99> : tensor<i32>
        %v581 = stablehlo.broadcast_in_dim %v579, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v582 = stablehlo.compare GE, %v564, %v581 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v583 = stablehlo.broadcast_in_dim %v580, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v584 = stablehlo.compare LT, %v564, %v583 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v585 = stablehlo.and %v582, %v584 : tensor<124xi1>
        %v586 = stablehlo.broadcast_in_dim %v579, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v587 = stablehlo.subtract %v564, %v586 : tensor<124xi32>
        %v588 = "stablehlo.gather"(%v461, %v587) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v589 = stablehlo.constant dense<0> : tensor<i32>
        %v590 = stablehlo.broadcast_in_dim %v589, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v591 = stablehlo.select %v585, %v588, %v590 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v592 = "stablehlo.all_to_all"(%v591) <{channel_handle = #stablehlo.channel_handle<handle = 17, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
        %v593 = stablehlo.constant dense<0> : tensor<i32>
        %v594 = stablehlo.constant dense<99> : tensor<i32>
        %v595 = stablehlo.broadcast_in_dim %v593, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v596 = stablehlo.compare GE, %v564, %v595 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v597 = stablehlo.broadcast_in_dim %v594, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v598 = stablehlo.compare LT, %v564, %v597 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v599 = stablehlo.and %v596, %v598 : tensor<124xi1>
        %v600 = stablehlo.broadcast_in_dim %v593, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v601 = stablehlo.subtract %v564, %v600 : tensor<124xi32>
        %v602 = "stablehlo.gather"(%v464, %v601) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v603 = stablehlo.constant dense<0> : tensor<i32>
        %v604 = stablehlo.broadcast_in_dim %v603, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v605 = stablehlo.select %v599, %v602, %v604 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v606 = stablehlo.constant dense<0> : tensor<i32>
        %v607 = stablehlo.constant dense<33> : tensor<i32>
        %v608 = stablehlo.broadcast_in_dim %v606, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v609 = stablehlo.compare GE, %v605, %v608 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v610 = stablehlo.broadcast_in_dim %v607, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v611 = stablehlo.compare LT, %v605, %v610 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v612 = stablehlo.and %v609, %v611 : tensor<124xi1>
        %v613 = stablehlo.broadcast_in_dim %v606, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v614 = stablehlo.subtract %v605, %v613 : tensor<124xi32>
        %v615 = "stablehlo.gather"(%v462, %v614) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
        %v616 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v617 = stablehlo.broadcast_in_dim %v616, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
        %v618 = stablehlo.broadcast_in_dim %v612, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
        %v619 = stablehlo.select %v618, %v615, %v617 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
        %v620 = "stablehlo.all_to_all"(%v619) <{channel_handle = #stablehlo.channel_handle<handle = 18, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v621 = stablehlo.constant dense<0> : tensor<i32>
        %v622 = stablehlo.constant dense<99> : tensor<i32>
        %v623 = stablehlo.broadcast_in_dim %v621, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v624 = stablehlo.compare GE, %v564, %v623 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v625 = stablehlo.broadcast_in_dim %v622, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v626 = stablehlo.compare LT, %v564, %v625 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v627 = stablehlo.and %v624, %v626 : tensor<124xi1>
        %v628 = stablehlo.broadcast_in_dim %v621, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v629 = stablehlo.subtract %v564, %v628 : tensor<124xi32>
        %v630 = "stablehlo.gather"(%v465, %v629) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xf32>, tensor<124xi32>) -> tensor<124xf32>
        %v631 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v632 = stablehlo.broadcast_in_dim %v631, dims = [] : (tensor<f32>) -> tensor<124xf32>
        %v633 = stablehlo.select %v627, %v630, %v632 : (tensor<124xi1>, tensor<124xf32>, tensor<124xf32>) -> tensor<124xf32>
        %v634 = "stablehlo.all_to_all"(%v633) <{channel_handle = #stablehlo.channel_handle<handle = 19, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
        %v635 = stablehlo.custom_call @palmc_cpu_v1(%v578) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<124xi32>)
        %v636 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v637 = stablehlo.remainder %v635, %v636 : tensor<124xi32>
        %v638 = stablehlo.constant dense<0> : tensor<i32>
        %v639 = stablehlo.constant dense<7> : tensor<i32>
        %v640 = stablehlo.broadcast_in_dim %v638, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v641 = stablehlo.compare GE, %v592, %v640 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v642 = stablehlo.broadcast_in_dim %v639, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v643 = stablehlo.compare LT, %v592, %v642 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v644 = stablehlo.and %v641, %v643 : tensor<124xi1>
        %v645 = stablehlo.broadcast_in_dim %v638, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v646 = stablehlo.subtract %v592, %v645 : tensor<124xi32>
        %v647 = "stablehlo.gather"(%v445, %v646) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<7x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
        %v648 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v649 = stablehlo.broadcast_in_dim %v648, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
        %v650 = stablehlo.broadcast_in_dim %v644, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
        %v651 = stablehlo.select %v650, %v647, %v649 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
        %v652 = stablehlo.custom_call @palmc_cpu_v1(%v578, %v637) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v653 = stablehlo.custom_call @palmc_cpu_v1(%v620, %v15, %v652) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,20,12],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,0,1,20]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,20,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x12xf32>, tensor<1x4x12x20xf32>, tensor<124xi32>) -> (tensor<124x20xf32>)
        %v654 = stablehlo.slice %v653 [0:124, 0:10] : (tensor<124x20xf32>) -> tensor<124x10xf32>
        %v655 = stablehlo.slice %v653 [0:124, 10:20] : (tensor<124x20xf32>) -> tensor<124x10xf32>
        %v656 = stablehlo.custom_call @palmc_cpu_v1(%v653, %v651, %v634) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[20,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":10,\"strides\":[20,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"add\",[3,4]]},{\"map\":[\"mul\",[2,5]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[6,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x20xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124x10xf32>)
        %v657 = stablehlo.custom_call @palmc_cpu_v1(%v656, %v17, %v652) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,12,10],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<1x4x12x10xf32>, tensor<124xi32>) -> (tensor<124x12xf32>)
        %v658 = "stablehlo.all_to_all"(%v654) <{channel_handle = #stablehlo.channel_handle<handle = 20, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
        %v659 = stablehlo.constant dense<0> : tensor<i32>
        %v660 = stablehlo.constant dense<124> : tensor<i32>
        %v661 = stablehlo.broadcast_in_dim %v659, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v662 = stablehlo.compare GE, %v521, %v661 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v663 = stablehlo.broadcast_in_dim %v660, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v664 = stablehlo.compare LT, %v521, %v663 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v665 = stablehlo.and %v662, %v664 : tensor<99xi1>
        %v666 = stablehlo.broadcast_in_dim %v659, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v667 = stablehlo.subtract %v521, %v666 : tensor<99xi32>
        %v668 = "stablehlo.gather"(%v658, %v667) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<124x10xf32>, tensor<99xi32>) -> tensor<99x10xf32>
        %v669 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v670 = stablehlo.broadcast_in_dim %v669, dims = [] : (tensor<f32>) -> tensor<99x10xf32>
        %v671 = stablehlo.broadcast_in_dim %v665, dims = [0] : (tensor<99xi1>) -> tensor<99x10xi1>
        %v672 = stablehlo.select %v671, %v668, %v670 : (tensor<99x10xi1>, tensor<99x10xf32>, tensor<99x10xf32>) -> tensor<99x10xf32>
        %v673 = "stablehlo.all_to_all"(%v655) <{channel_handle = #stablehlo.channel_handle<handle = 21, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
        %v674 = stablehlo.constant dense<0> : tensor<i32>
        %v675 = stablehlo.constant dense<124> : tensor<i32>
        %v676 = stablehlo.broadcast_in_dim %v674, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v677 = stablehlo.compare GE, %v521, %v676 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v678 = stablehlo.broadcast_in_dim %v675, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v679 = stablehlo.compare LT, %v521, %v678 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v680 = stablehlo.and %v677, %v679 : tensor<99xi1>
        %v681 = stablehlo.broadcast_in_dim %v674, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v682 = stablehlo.subtract %v521, %v681 : tensor<99xi32>
        %v683 = "stablehlo.gather"(%v673, %v682) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<124x10xf32>, tensor<99xi32>) -> tensor<99x10xf32>
        %v684 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v685 = stablehlo.broadcast_in_dim %v684, dims = [] : (tensor<f32>) -> tensor<99x10xf32>
        %v686 = stablehlo.broadcast_in_dim %v680, dims = [0] : (tensor<99xi1>) -> tensor<99x10xi1>
        %v687 = stablehlo.select %v686, %v683, %v685 : (tensor<99x10xi1>, tensor<99x10xf32>, tensor<99x10xf32>) -> tensor<99x10xf32>
        %v688 = "stablehlo.all_to_all"(%v657) <{channel_handle = #stablehlo.channel_handle<handle = 22, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v689 = stablehlo.constant dense<0> : tensor<i32>
        %v690 = stablehlo.constant dense<124> : tensor<i32>
        %v691 = stablehlo.broadcast_in_dim %v689, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v692 = stablehlo.compare GE, %v521, %v691 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v693 = stablehlo.broadcast_in_dim %v690, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v694 = stablehlo.compare LT, %v521, %v693 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v695 = stablehlo.and %v692, %v694 : tensor<99xi1>
        %v696 = stablehlo.broadcast_in_dim %v689, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v697 = stablehlo.subtract %v521, %v696 : tensor<99xi32>
        %v698 = "stablehlo.gather"(%v688, %v697) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<124x12xf32>, tensor<99xi32>) -> tensor<99x12xf32>
        %v699 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v700 = stablehlo.broadcast_in_dim %v699, dims = [] : (tensor<f32>) -> tensor<99x12xf32>
        %v701 = stablehlo.broadcast_in_dim %v695, dims = [0] : (tensor<99xi1>) -> tensor<99x12xi1>
        %v702 = stablehlo.select %v701, %v698, %v700 : (tensor<99x12xi1>, tensor<99x12xf32>, tensor<99x12xf32>) -> tensor<99x12xf32>
        %v703 = stablehlo.constant dense<-2147483648> : tensor<i32>
        %v704 = stablehlo.reduce(%v495 init: %v703) applies stablehlo.maximum across dimensions = [0] : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
        %v708 = "stablehlo.all_reduce"(%v704) <{channel_handle = #stablehlo.channel_handle<handle = 23, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v705: tensor<i32>, %v706: tensor<i32>): %v707 = stablehlo.maximum %v705, %v706 : tensor<i32> stablehlo.return %v707 : tensor<i32> }) : (tensor<i32>) -> tensor<i32>
        %v709 = stablehlo.custom_call @palmc_cpu_v1(%v708) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<i32>) -> (tensor<i32>)
        %v710 = stablehlo.divide %v709, %v188 : tensor<i32>
        %v711 = stablehlo.constant dense<0> : tensor<i32>
        %v887, %v888, %v889, %v890, %v891 = stablehlo.while(%v712 = %v711, %v713 = %v710, %v714 = %v672, %v715 = %v687, %v716 = %v702) : tensor<i32>, tensor<i32>, tensor<99x10xf32>, tensor<99x10xf32>, tensor<99x12xf32>
        cond {
          %v892 = stablehlo.compare LT, %v712, %v710 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v892 : tensor<i1>
        } do {
          %v717 = stablehlo.constant dense<0> : tensor<i32>
          %v718, %v719 = stablehlo.custom_call @palmc_cpu_v1(%v712, %v534, %v197) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"add\",[0,1]]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]},{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[0]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"add\",[1,2]]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[3,4]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[5,6]]},{\"map\":[\"add\",[0,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<i32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<i32>, tensor<124xi32>)
          %v720 = stablehlo.broadcast_in_dim %v718, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v721 = stablehlo.subtract %v509, %v720 : tensor<99xi32>
          %v722 = stablehlo.add %v513, %v721 : tensor<99xi32>
          %v723 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v724 = stablehlo.compare GE, %v721, %v723 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v725 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v726 = stablehlo.compare LT, %v721, %v725 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v727 = stablehlo.and %v724, %v726 : tensor<99xi1>
          %v728 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v729 = stablehlo.select %v727, %v722, %v728 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
          %v730 = stablehlo.constant dense<0> : tensor<i32>
          %v731 = stablehlo.constant dense<99> : tensor<i32>
          %v732 = stablehlo.broadcast_in_dim %v730, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v733 = stablehlo.compare GE, %v719, %v732 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v734 = stablehlo.broadcast_in_dim %v731, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v735 = stablehlo.compare LT, %v719, %v734 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v736 = stablehlo.and %v733, %v735 : tensor<124xi1>
          %v737 = stablehlo.broadcast_in_dim %v730, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v738 = stablehlo.subtract %v719, %v737 : tensor<124xi32>
          %v739 = "stablehlo.gather"(%v481, %v738) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v740 = stablehlo.constant dense<0> : tensor<i32>
          %v741 = stablehlo.broadcast_in_dim %v740, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v742 = stablehlo.select %v736, %v739, %v741 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v743 = stablehlo.custom_call @palmc_cpu_v1(%v718, %v197, %v547, %v742) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[0]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<i32>, tensor<124xi32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
          %v744 = stablehlo.constant dense<0> : tensor<i32>
          %v745 = stablehlo.constant dense<99> : tensor<i32>
          %v746 = stablehlo.broadcast_in_dim %v744, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v747 = stablehlo.compare GE, %v743, %v746 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v748 = stablehlo.broadcast_in_dim %v745, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v749 = stablehlo.compare LT, %v743, %v748 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v750 = stablehlo.and %v747, %v749 : tensor<124xi1>
          %v751 = stablehlo.broadcast_in_dim %v744, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v752 = stablehlo.subtract %v743, %v751 : tensor<124xi32>
          %v753 = "stablehlo.gather"(%v563, %v752) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v754 = stablehlo.constant dense<0> : tensor<i32>
          %v755 = stablehlo.broadcast_in_dim %v754, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v756 = stablehlo.select %v750, %v753, %v755 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v757 = "stablehlo.all_to_all"(%v756) <{channel_handle = #stablehlo.channel_handle<handle = 24, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
          %v758 = stablehlo.constant dense<0> : tensor<i32>
          %v759 = stablehlo.constant dense<99> : tensor<i32>
          %v760 = stablehlo.broadcast_in_dim %v758, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v761 = stablehlo.compare GE, %v743, %v760 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v762 = stablehlo.broadcast_in_dim %v759, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v763 = stablehlo.compare LT, %v743, %v762 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v764 = stablehlo.and %v761, %v763 : tensor<124xi1>
          %v765 = stablehlo.broadcast_in_dim %v758, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v766 = stablehlo.subtract %v743, %v765 : tensor<124xi32>
          %v767 = "stablehlo.gather"(%v461, %v766) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v768 = stablehlo.constant dense<0> : tensor<i32>
          %v769 = stablehlo.broadcast_in_dim %v768, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v770 = stablehlo.select %v764, %v767, %v769 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v771 = "stablehlo.all_to_all"(%v770) <{channel_handle = #stablehlo.channel_handle<handle = 25, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
          %v772 = stablehlo.constant dense<0> : tensor<i32>
          %v773 = stablehlo.constant dense<99> : tensor<i32>
          %v774 = stablehlo.broadcast_in_dim %v772, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v775 = stablehlo.compare GE, %v743, %v774 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v776 = stablehlo.broadcast_in_dim %v773, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v777 = stablehlo.compare LT, %v743, %v776 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v778 = stablehlo.and %v775, %v777 : tensor<124xi1>
          %v779 = stablehlo.broadcast_in_dim %v772, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v780 = stablehlo.subtract %v743, %v779 : tensor<124xi32>
          %v781 = "stablehlo.gather"(%v464, %v780) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v782 = stablehlo.constant dense<0> : tensor<i32>
          %v783 = stablehlo.broadcast_in_dim %v782, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v784 = stablehlo.select %v778, %v781, %v783 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v785 = stablehlo.constant dense<0> : tensor<i32>
          %v786 = stablehlo.constant dense<33> : tensor<i32>
          %v787 = stablehlo.broadcast_in_dim %v785, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v788 = stablehlo.compare GE, %v784, %v787 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v789 = stablehlo.broadcast_in_dim %v786, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v790 = stablehlo.compare LT, %v784, %v789 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v791 = stablehlo.and %v788, %v790 : tensor<124xi1>
          %v792 = stablehlo.broadcast_in_dim %v785, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v793 = stablehlo.subtract %v784, %v792 : tensor<124xi32>
          %v794 = "stablehlo.gather"(%v462, %v793) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
          %v795 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v796 = stablehlo.broadcast_in_dim %v795, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
          %v797 = stablehlo.broadcast_in_dim %v791, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
          %v798 = stablehlo.select %v797, %v794, %v796 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
          %v799 = "stablehlo.all_to_all"(%v798) <{channel_handle = #stablehlo.channel_handle<handle = 26, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v800 = stablehlo.constant dense<0> : tensor<i32>
          %v801 = stablehlo.constant dense<99> : tensor<i32>
          %v802 = stablehlo.broadcast_in_dim %v800, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v803 = stablehlo.compare GE, %v743, %v802 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v804 = stablehlo.broadcast_in_dim %v801, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v805 = stablehlo.compare LT, %v743, %v804 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v806 = stablehlo.and %v803, %v805 : tensor<124xi1>
          %v807 = stablehlo.broadcast_in_dim %v800, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v808 = stablehlo.subtract %v743, %v807 : tensor<124xi32>
          %v809 = "stablehlo.gather"(%v465, %v808) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xf32>, tensor<124xi32>) -> tensor<124xf32>
          %v810 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v811 = stablehlo.broadcast_in_dim %v810, dims = [] : (tensor<f32>) -> tensor<124xf32>
          %v812 = stablehlo.select %v806, %v809, %v811 : (tensor<124xi1>, tensor<124xf32>, tensor<124xf32>) -> tensor<124xf32>
          %v813 = "stablehlo.all_to_all"(%v812) <{channel_handle = #stablehlo.channel_handle<handle = 27, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
          %v814 = stablehlo.custom_call @palmc_cpu_v1(%v757) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<124xi32>)
          %v815 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v816 = stablehlo.remainder %v814, %v815 : tensor<124xi32>
          %v817 = stablehlo.constant dense<0> : tensor<i32>
          %v818 = stablehlo.constant dense<7> : tensor<i32>
          %v819 = stablehlo.broadcast_in_dim %v817, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v820 = stablehlo.compare GE, %v771, %v819 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v821 = stablehlo.broadcast_in_dim %v818, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v822 = stablehlo.compare LT, %v771, %v821 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v823 = stablehlo.and %v820, %v822 : tensor<124xi1>
          %v824 = stablehlo.broadcast_in_dim %v817, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v825 = stablehlo.subtract %v771, %v824 : tensor<124xi32>
          %v826 = "stablehlo.gather"(%v445, %v825) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<7x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
          %v827 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v828 = stablehlo.broadcast_in_dim %v827, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
          %v829 = stablehlo.broadcast_in_dim %v823, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
          %v830 = stablehlo.select %v829, %v826, %v828 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
          %v831 = stablehlo.custom_call @palmc_cpu_v1(%v757, %v816) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
          %v832 = stablehlo.custom_call @palmc_cpu_v1(%v799, %v15, %v831) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,20,12],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,0,1,20]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,20,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x12xf32>, tensor<1x4x12x20xf32>, tensor<124xi32>) -> (tensor<124x20xf32>)
          %v833 = stablehlo.slice %v832 [0:124, 0:10] : (tensor<124x20xf32>) -> tensor<124x10xf32>
          %v834 = stablehlo.slice %v832 [0:124, 10:20] : (tensor<124x20xf32>) -> tensor<124x10xf32>
          %v835 = stablehlo.custom_call @palmc_cpu_v1(%v832, %v830, %v813) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[20,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":10,\"strides\":[20,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"add\",[3,4]]},{\"map\":[\"mul\",[2,5]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[6,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x20xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124x10xf32>)
          %v836 = stablehlo.custom_call @palmc_cpu_v1(%v835, %v17, %v831) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,12,10],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<1x4x12x10xf32>, tensor<124xi32>) -> (tensor<124x12xf32>)
          %v837 = "stablehlo.all_to_all"(%v833) <{channel_handle = #stablehlo.channel_handle<handle = 28, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
          %v838 = stablehlo.constant dense<0> : tensor<i32>
          %v839 = stablehlo.constant dense<124> : tensor<i32>
          %v840 = stablehlo.broadcast_in_dim %v838, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v841 = stablehlo.compare GE, %v729, %v840 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v842 = stablehlo.broadcast_in_dim %v839, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v843 = stablehlo.compare LT, %v729, %v842 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v844 = stablehlo.and %v841, %v843 : tensor<99xi1>
          %v845 = stablehlo.broadcast_in_dim %v838, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v846 = stablehlo.subtract %v729, %v845 : tensor<99xi32>
          %v847 = "stablehlo.gather"(%v837, %v846) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<124x10xf32>, tensor<99xi32>) -> tensor<99x10xf32>
          %v848 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v849 = stablehlo.broadcast_in_dim %v848, dims = [] : (tensor<f32>) -> tensor<99x10xf32>
          %v850 = stablehlo.broadcast_in_dim %v844, dims = [0] : (tensor<99xi1>) -> tensor<99x10xi1>
          %v851 = stablehlo.select %v850, %v847, %v849 : (tensor<99x10xi1>, tensor<99x10xf32>, tensor<99x10xf32>) -> tensor<99x10xf32>
          %v852 = "stablehlo.all_to_all"(%v834) <{channel_handle = #stablehlo.channel_handle<handle = 29, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
          %v853 = stablehlo.constant dense<0> : tensor<i32>
          %v854 = stablehlo.constant dense<124> : tensor<i32>
          %v855 = stablehlo.broadcast_in_dim %v853, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v856 = stablehlo.compare GE, %v729, %v855 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v857 = stablehlo.broadcast_in_dim %v854, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v858 = stablehlo.compare LT, %v729, %v857 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v859 = stablehlo.and %v856, %v858 : tensor<99xi1>
          %v860 = stablehlo.broadcast_in_dim %v853, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v861 = stablehlo.subtract %v729, %v860 : tensor<99xi32>
          %v862 = "stablehlo.gather"(%v852, %v861) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<124x10xf32>, tensor<99xi32>) -> tensor<99x10xf32>
          %v863 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v864 = stablehlo.broadcast_in_dim %v863, dims = [] : (tensor<f32>) -> tensor<99x10xf32>
          %v865 = stablehlo.broadcast_in_dim %v859, dims = [0] : (tensor<99xi1>) -> tensor<99x10xi1>
          %v866 = stablehlo.select %v865, %v862, %v864 : (tensor<99x10xi1>, tensor<99x10xf32>, tensor<99x10xf32>) -> tensor<99x10xf32>
          %v867 = "stablehlo.all_to_all"(%v836) <{channel_handle = #stablehlo.channel_handle<handle = 30, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v868 = stablehlo.constant dense<0> : tensor<i32>
          %v869 = stablehlo.constant dense<124> : tensor<i32>
          %v870 = stablehlo.broadcast_in_dim %v868, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v871 = stablehlo.compare GE, %v729, %v870 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v872 = stablehlo.broadcast_in_dim %v869, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v873 = stablehlo.compare LT, %v729, %v872 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v874 = stablehlo.and %v871, %v873 : tensor<99xi1>
          %v875 = stablehlo.broadcast_in_dim %v868, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v876 = stablehlo.subtract %v729, %v875 : tensor<99xi32>
          %v877 = "stablehlo.gather"(%v867, %v876) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<124x12xf32>, tensor<99xi32>) -> tensor<99x12xf32>
          %v878 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v879 = stablehlo.broadcast_in_dim %v878, dims = [] : (tensor<f32>) -> tensor<99x12xf32>
          %v880 = stablehlo.broadcast_in_dim %v874, dims = [0] : (tensor<99xi1>) -> tensor<99x12xi1>
          %v881 = stablehlo.select %v880, %v877, %v879 : (tensor<99x12xi1>, tensor<99x12xf32>, tensor<99x12xf32>) -> tensor<99x12xf32>
          %v882, %v883 = stablehlo.custom_call @palmc_cpu_v1(%v729, %v851, %v714, %v866, %v715) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"select\",[2,3,4]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"select\",[2,6,7]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<99xi32>, tensor<99x10xf32>, tensor<99x10xf32>, tensor<99x10xf32>, tensor<99x10xf32>) -> (tensor<99x10xf32>, tensor<99x10xf32>)
          %v884 = stablehlo.custom_call @palmc_cpu_v1(%v729, %v881, %v716) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"map\":[\"select\",[2,3,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<99xi32>, tensor<99x12xf32>, tensor<99x12xf32>) -> (tensor<99x12xf32>)
          %v885 = stablehlo.constant dense<1> : tensor<i32>
          %v886 = stablehlo.add %v712, %v885 : tensor<i32>
          stablehlo.return %v886, %v713, %v882, %v883, %v884 : tensor<i32>, tensor<i32>, tensor<99x10xf32>, tensor<99x10xf32>, tensor<99x12xf32>
        }
        %v893 = stablehlo.reshape %v889 : (tensor<99x10xf32>) -> tensor<3x11x3x10xf32>
        %v894 = stablehlo.reshape %v890 : (tensor<99x10xf32>) -> tensor<3x11x3x10xf32>
        %v895 = stablehlo.reshape %v891 : (tensor<99x12xf32>) -> tensor<3x11x3x12xf32>
        %v896 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v897 = stablehlo.constant dense<0> : tensor<i32>
        %v898 = stablehlo.constant dense<5> : tensor<i32>
        %v899 = stablehlo.partition_id : tensor<ui32>
        %v900 = stablehlo.convert %v899 : (tensor<ui32>) -> tensor<i32>
        %v901 = stablehlo.constant dense<1> : tensor<i32>
        %v902 = stablehlo.divide %v900, %v901 : tensor<i32>
        %v903 = stablehlo.constant dense<2> : tensor<i32>
        %v904 = stablehlo.remainder %v902, %v903 : tensor<i32>
        %v905 = stablehlo.constant dense<3> : tensor<i32>
        %v906 = stablehlo.multiply %v904, %v905 : tensor<i32>
        %v907 = stablehlo.add %v897, %v906 : tensor<i32>
        %v908 = stablehlo.constant dense<3> : tensor<i32>
        %v909 = stablehlo.add %v907, %v908 : tensor<i32>
        %v910 = stablehlo.minimum %v898, %v909 : tensor<i32>
        %v911 = stablehlo.broadcast_in_dim %v907, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v912 = stablehlo.add %v896, %v911 : tensor<3xi32>
        %v913 = stablehlo.broadcast_in_dim %v910, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v914 = stablehlo.compare LT, %v912, %v913 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v915 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v916 = stablehlo.broadcast_in_dim %v915, dims = [] : (tensor<f32>) -> tensor<3x11x3x7xf32>
        %v917 = stablehlo.broadcast_in_dim %v914, dims = [0] : (tensor<3xi1>) -> tensor<3x11x3x7xi1>
        %v918 = stablehlo.select %v917, %v281, %v916 : (tensor<3x11x3x7xi1>, tensor<3x11x3x7xf32>, tensor<3x11x3x7xf32>) -> tensor<3x11x3x7xf32>
        %v919 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v920 = stablehlo.reduce(%v895 init: %v919) applies stablehlo.add across dimensions = [2] : (tensor<3x11x3x12xf32>, tensor<f32>) -> tensor<3x11x12xf32>
        %v921 = stablehlo.custom_call @palmc_cpu_v1(%v918) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,3,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[231,21,7,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<3x11x3x7xf32>) -> (tensor<7xf32>)
        %v922 = stablehlo.reshape %v921 : (tensor<7xf32>) -> tensor<1x7xf32>
        %v923 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v924 = stablehlo.pad %v922, %v923, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x8xf32>
        %v925 = stablehlo.reshape %v924 : (tensor<1x8xf32>) -> tensor<8xf32>
        %v929 = "stablehlo.reduce_scatter"(%v925) <{channel_handle = #stablehlo.channel_handle<handle = 31, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v926: tensor<f32>, %v927: tensor<f32>): %v928 = stablehlo.add %v926, %v927 : tensor<f32> stablehlo.return %v928 : tensor<f32> }) : (tensor<8xf32>) -> tensor<4xf32>
        %v930 = stablehlo.custom_call @palmc_cpu_v1(%v374) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<4xf32>) -> (tensor<f32>)
        %v931 = stablehlo.custom_call @palmc_cpu_v1(%v396) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<4xf32>) -> (tensor<f32>)
        %v932 = stablehlo.custom_call @palmc_cpu_v1(%v931) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[1036831949,\"f32\"]},{\"constant\":[1088421888,\"f32\"]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"mul\",[1,2]]},{\"map\":[\"mul\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>) -> (tensor<f32>)
        %v933 = stablehlo.custom_call @palmc_cpu_v1(%v256, %v206, %v244, %v920) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[2,3]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[4,5]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<3x11x12xf32>) -> (tensor<3x11x12xf32>)
        %v934 = stablehlo.constant dense<1> : tensor<i32>
        %v935 = stablehlo.add %v205, %v934 : tensor<i32>
        %v937 = stablehlo.reshape %v929 : (tensor<4xf32>) -> tensor<1x4xf32>
        %v939 = stablehlo.reshape %v206 : (tensor<3x11x12xf32>) -> tensor<1x3x11x12xf32>
        %v941 = stablehlo.reshape %v279 : (tensor<3x11x3xi32>) -> tensor<1x3x11x3xi32>
        %v943 = stablehlo.reshape %v893 : (tensor<3x11x3x10xf32>) -> tensor<1x3x11x3x10xf32>
        %v945 = stablehlo.reshape %v283 : (tensor<7x3x11xf32>) -> tensor<1x7x3x11xf32>
        %v947 = stablehlo.reshape %v409 : (tensor<3x11x3xf32>) -> tensor<1x3x11x3xf32>
        %v949 = stablehlo.reshape %v411 : (tensor<3x11xf32>) -> tensor<1x3x11xf32>
        %v951 = stablehlo.reshape %v894 : (tensor<3x11x3x10xf32>) -> tensor<1x3x11x3x10xf32>
        %v953 = stablehlo.reshape %v459 : (tensor<3x11x3x10xf32>) -> tensor<1x3x11x3x10xf32>
        %v955 = stablehlo.add %v954, %v930 : tensor<f32>
        %v957 = stablehlo.add %v956, %v932 : tensor<f32>
        %v959 = stablehlo.add %v958, %v351 : tensor<4xf32>
        %v961 = stablehlo.add %v960, %v349 : tensor<4xf32>
        stablehlo.return %v935, %v933, %v937, %v939, %v227, %v230, %v233, %v237, %v238, %v252, %v272, %v941, %v943, %v244, %v248, %v262, %v271, %v945, %v947, %v949, %v951, %v953, %v955, %v957, %v959, %v961 : tensor<i32>, tensor<3x11x12xf32>, tensor<1x4xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x3x11x10xf32>, tensor<1x3x11xf32>, tensor<1x3x11x3xi32>, tensor<1x3x11x3x10xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>, tensor<1x3x11x7xf32>, tensor<1x3x11xf32>, tensor<1x7x3x11xf32>, tensor<1x3x11x3xf32>, tensor<1x3x11xf32>, tensor<1x3x11x3x10xf32>, tensor<1x3x11x3x10xf32>, tensor<f32>, tensor<f32>, tensor<4xf32>, tensor<4xf32>
      }
      %v1018 = "stablehlo.all_reduce"(%v1011) <{channel_handle = #stablehlo.channel_handle<handle = 32, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v1015: tensor<f32>, %v1016: tensor<f32>): %v1017 = stablehlo.add %v1015, %v1016 : tensor<f32> stablehlo.return %v1017 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v1019 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[1065353216,\"f32\"]},{\"constant\":[1036831949,\"f32\"]},{\"map\":[\"mul\",[0,1]]},{\"constant\":[1088421888,\"f32\"]},{\"map\":[\"mul\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<> : tensor<0xindex>]} : () -> (tensor<f32>)
      %v1020, %v1021 = stablehlo.custom_call @palmc_cpu_v1(%v1012, %v1013, %v1019) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"map\":[\"mul\",[3,0]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<4xf32>, tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<4xf32>)
      %v1022 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v1023 = stablehlo.constant dense<0> : tensor<i32>
      %v1024 = stablehlo.constant dense<7> : tensor<i32>
      %v1025 = stablehlo.partition_id : tensor<ui32>
      %v1026 = stablehlo.convert %v1025 : (tensor<ui32>) -> tensor<i32>
      %v1027 = stablehlo.constant dense<1> : tensor<i32>
      %v1028 = stablehlo.divide %v1026, %v1027 : tensor<i32>
      %v1029 = stablehlo.constant dense<2> : tensor<i32>
      %v1030 = stablehlo.remainder %v1028, %v1029 : tensor<i32>
      %v1031 = stablehlo.constant dense<4> : tensor<i32>
      %v1032 = stablehlo.multiply %v1030, %v1031 : tensor<i32>
      %v1033 = stablehlo.add %v1023, %v1032 : tensor<i32>
      %v1034 = stablehlo.constant dense<4> : tensor<i32>
      %v1035 = stablehlo.add %v1033, %v1034 : tensor<i32>
      %v1036 = stablehlo.minimum %v1024, %v1035 : tensor<i32>
      %v1037 = stablehlo.broadcast_in_dim %v1033, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v1038 = stablehlo.add %v1022, %v1037 : tensor<4xi32>
      %v1039 = stablehlo.broadcast_in_dim %v1036, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v1040 = stablehlo.compare LT, %v1038, %v1039 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v1041 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1042 = stablehlo.broadcast_in_dim %v1041, dims = [] : (tensor<f32>) -> tensor<4xf32>
      %v1043 = stablehlo.select %v1040, %v1020, %v1042 : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
      %v1044 = stablehlo.custom_call @palmc_cpu_v1(%v1043) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<4xf32>) -> (tensor<f32>)
      %v1045 = stablehlo.custom_call @palmc_cpu_v1(%v1044) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[1036831949,\"f32\"]},{\"constant\":[1088421888,\"f32\"]},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"mul\",[1,2]]},{\"map\":[\"mul\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>) -> (tensor<f32>)
      %v1049 = "stablehlo.all_reduce"(%v1045) <{channel_handle = #stablehlo.channel_handle<handle = 33, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v1046: tensor<f32>, %v1047: tensor<f32>): %v1048 = stablehlo.add %v1046, %v1047 : tensor<f32> stablehlo.return %v1048 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v1050 = stablehlo.custom_call @palmc_cpu_v1(%v989, %v27) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,67,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,12,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[737,67,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<68x12xf32>) -> (tensor<3x11x67xf32>)
      %v1051 = stablehlo.iota dim = 0 : tensor<67xi32>
      %v1052 = stablehlo.constant dense<0> : tensor<i32>
      %v1053 = stablehlo.constant dense<67> : tensor<i32>
      %v1054 = stablehlo.broadcast_in_dim %v1052, dims = [] : (tensor<i32>) -> tensor<67xi32>
      %v1055 = stablehlo.add %v1051, %v1054 : tensor<67xi32>
      %v1056 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v1057 = stablehlo.constant dense<0> : tensor<i32>
      %v1058 = stablehlo.constant dense<5> : tensor<i32>
      %v1059 = stablehlo.partition_id : tensor<ui32>
      %v1060 = stablehlo.convert %v1059 : (tensor<ui32>) -> tensor<i32>
      %v1061 = stablehlo.constant dense<1> : tensor<i32>
      %v1062 = stablehlo.divide %v1060, %v1061 : tensor<i32>
      %v1063 = stablehlo.constant dense<2> : tensor<i32>
      %v1064 = stablehlo.remainder %v1062, %v1063 : tensor<i32>
      %v1065 = stablehlo.constant dense<3> : tensor<i32>
      %v1066 = stablehlo.multiply %v1064, %v1065 : tensor<i32>
      %v1067 = stablehlo.add %v1057, %v1066 : tensor<i32>
      %v1068 = stablehlo.constant dense<3> : tensor<i32>
      %v1069 = stablehlo.add %v1067, %v1068 : tensor<i32>
      %v1070 = stablehlo.minimum %v1058, %v1069 : tensor<i32>
      %v1071 = stablehlo.broadcast_in_dim %v1067, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1072 = stablehlo.add %v1056, %v1071 : tensor<3xi32>
      %v1073 = stablehlo.broadcast_in_dim %v1070, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1074 = stablehlo.compare LT, %v1072, %v1073 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v1075 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1076 = stablehlo.broadcast_in_dim %v1075, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v1077 = stablehlo.broadcast_in_dim %v1074, dims = [0] : (tensor<3xi1>) -> tensor<3x11xi1>
      %v1078 = stablehlo.select %v1077, %v23, %v1076 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v1079 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1080 = stablehlo.reduce(%v1078 init: %v1079) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<f32>
      %v1084 = "stablehlo.all_reduce"(%v1080) <{channel_handle = #stablehlo.channel_handle<handle = 34, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v1081: tensor<f32>, %v1082: tensor<f32>): %v1083 = stablehlo.add %v1081, %v1082 : tensor<f32> stablehlo.return %v1083 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v1085, %v1086, %v1087 = stablehlo.custom_call @palmc_cpu_v1(%v1050, %v22, %v1055, %v23, %v1084) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,67],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[737,67,1]}},{\"reduce\":[\"max\",0]},{\"map\":[\"sub\",[0,1]]},{\"map\":[\"exp\",[2]]},{\"reduce\":[\"sum\",3]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,1,0]}},{\"load\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[{\"compare\":\"eq\"},[5,6]]},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[8,9]]},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"max\",[12,11]]},{\"map\":[\"div\",[11,13]]},{\"map\":[\"select\",[10,14,9]]},{\"map\":[\"neg\",[15]]},{\"map\":[\"select\",[7,16,9]]},{\"map\":[\"div\",[15,4]]},{\"map\":[\"mul\",[18,3]]},{\"map\":[\"add\",[17,19]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]},\"sums\":false},{\"node\":4,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]},\"sums\":false},{\"node\":20,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[737,67,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x67xf32>, tensor<3x11xi32>, tensor<67xi32>, tensor<3x11xf32>, tensor<f32>) -> (tensor<3x11xf32>, tensor<3x11xf32>, tensor<3x11x67xf32>)
      %v1088 = stablehlo.log %v1086 : tensor<3x11xf32>
      %v1089 = stablehlo.add %v1088, %v1085 : tensor<3x11xf32>
      %v1090 = stablehlo.constant dense<0> : tensor<i32>
      %v1091 = stablehlo.constant dense<67> : tensor<i32>
      %v1092 = stablehlo.broadcast_in_dim %v1090, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v1093 = stablehlo.compare GE, %v22, %v1092 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v1094 = stablehlo.broadcast_in_dim %v1091, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v1095 = stablehlo.compare LT, %v22, %v1094 : (tensor<3x11xi32>, tensor<3x11xi32>) -> tensor<3x11xi1>
      %v1096 = stablehlo.and %v1093, %v1095 : tensor<3x11xi1>
      %v1097 = stablehlo.broadcast_in_dim %v1090, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v1098 = stablehlo.subtract %v22, %v1097 : tensor<3x11xi32>
      %v1099 = "stablehlo.gather"(%v1050, %v1098) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<3x11x67xf32>, tensor<3x11xi32>) -> tensor<3x11xf32>
      %v1100 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1101 = stablehlo.broadcast_in_dim %v1100, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v1102 = stablehlo.select %v1096, %v1099, %v1101 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v1103 = stablehlo.subtract %v1089, %v1102 : tensor<3x11xf32>
      %v1104 = stablehlo.broadcast_in_dim %v125, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v1105 = stablehlo.compare GT, %v23, %v1104 : (tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xi1>
      %v1106 = stablehlo.broadcast_in_dim %v125, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v1107 = stablehlo.select %v1105, %v1103, %v1106 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v1108 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v1109 = stablehlo.constant dense<0> : tensor<i32>
      %v1110 = stablehlo.constant dense<5> : tensor<i32>
      %v1111 = stablehlo.partition_id : tensor<ui32>
      %v1112 = stablehlo.convert %v1111 : (tensor<ui32>) -> tensor<i32>
      %v1113 = stablehlo.constant dense<1> : tensor<i32>
      %v1114 = stablehlo.divide %v1112, %v1113 : tensor<i32>
      %v1115 = stablehlo.constant dense<2> : tensor<i32>
      %v1116 = stablehlo.remainder %v1114, %v1115 : tensor<i32>
      %v1117 = stablehlo.constant dense<3> : tensor<i32>
      %v1118 = stablehlo.multiply %v1116, %v1117 : tensor<i32>
      %v1119 = stablehlo.add %v1109, %v1118 : tensor<i32>
      %v1120 = stablehlo.constant dense<3> : tensor<i32>
      %v1121 = stablehlo.add %v1119, %v1120 : tensor<i32>
      %v1122 = stablehlo.minimum %v1110, %v1121 : tensor<i32>
      %v1123 = stablehlo.broadcast_in_dim %v1119, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1124 = stablehlo.add %v1108, %v1123 : tensor<3xi32>
      %v1125 = stablehlo.broadcast_in_dim %v1122, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1126 = stablehlo.compare LT, %v1124, %v1125 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v1127 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1128 = stablehlo.broadcast_in_dim %v1127, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
      %v1129 = stablehlo.broadcast_in_dim %v1126, dims = [0] : (tensor<3xi1>) -> tensor<3x11xi1>
      %v1130 = stablehlo.select %v1129, %v1107, %v1128 : (tensor<3x11xi1>, tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xf32>
      %v1131 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1132 = stablehlo.reduce(%v1130 init: %v1131) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<f32>
      %v1133 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v1134 = stablehlo.constant dense<0> : tensor<i32>
      %v1135 = stablehlo.constant dense<7> : tensor<i32>
      %v1136 = stablehlo.partition_id : tensor<ui32>
      %v1137 = stablehlo.convert %v1136 : (tensor<ui32>) -> tensor<i32>
      %v1138 = stablehlo.constant dense<1> : tensor<i32>
      %v1139 = stablehlo.divide %v1137, %v1138 : tensor<i32>
      %v1140 = stablehlo.constant dense<2> : tensor<i32>
      %v1141 = stablehlo.remainder %v1139, %v1140 : tensor<i32>
      %v1142 = stablehlo.constant dense<4> : tensor<i32>
      %v1143 = stablehlo.multiply %v1141, %v1142 : tensor<i32>
      %v1144 = stablehlo.add %v1134, %v1143 : tensor<i32>
      %v1145 = stablehlo.constant dense<4> : tensor<i32>
      %v1146 = stablehlo.add %v1144, %v1145 : tensor<i32>
      %v1147 = stablehlo.minimum %v1135, %v1146 : tensor<i32>
      %v1148 = stablehlo.broadcast_in_dim %v1144, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v1149 = stablehlo.add %v1133, %v1148 : tensor<4xi32>
      %v1150 = stablehlo.broadcast_in_dim %v1147, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v1151 = stablehlo.compare LT, %v1149, %v1150 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v1152 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %v1153 = stablehlo.broadcast_in_dim %v1152, dims = [] : (tensor<f32>) -> tensor<1x4xf32>
      %v1154 = stablehlo.broadcast_in_dim %v1151, dims = [1] : (tensor<4xi1>) -> tensor<1x4xi1>
      %v1155 = stablehlo.select %v1154, %v990, %v1153 : (tensor<1x4xi1>, tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
      %v1156 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %v1157 = stablehlo.reduce(%v1155 init: %v1156) applies stablehlo.maximum across dimensions = [1] : (tensor<1x4xf32>, tensor<f32>) -> tensor<1xf32>
      %v1161 = "stablehlo.all_reduce"(%v1157) <{channel_handle = #stablehlo.channel_handle<handle = 35, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v1158: tensor<f32>, %v1159: tensor<f32>): %v1160 = stablehlo.maximum %v1158, %v1159 : tensor<f32> stablehlo.return %v1160 : tensor<f32> }) : (tensor<1xf32>) -> tensor<1xf32>
      %v1162 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v1163 = stablehlo.constant dense<0> : tensor<i32>
      %v1164 = stablehlo.constant dense<7> : tensor<i32>
      %v1165 = stablehlo.partition_id : tensor<ui32>
      %v1166 = stablehlo.convert %v1165 : (tensor<ui32>) -> tensor<i32>
      %v1167 = stablehlo.constant dense<1> : tensor<i32>
      %v1168 = stablehlo.divide %v1166, %v1167 : tensor<i32>
      %v1169 = stablehlo.constant dense<2> : tensor<i32>
      %v1170 = stablehlo.remainder %v1168, %v1169 : tensor<i32>
      %v1171 = stablehlo.constant dense<4> : tensor<i32>
      %v1172 = stablehlo.multiply %v1170, %v1171 : tensor<i32>
      %v1173 = stablehlo.add %v1163, %v1172 : tensor<i32>
      %v1174 = stablehlo.constant dense<4> : tensor<i32>
      %v1175 = stablehlo.add %v1173, %v1174 : tensor<i32>
      %v1176 = stablehlo.minimum %v1164, %v1175 : tensor<i32>
      %v1177 = stablehlo.broadcast_in_dim %v1173, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v1178 = stablehlo.add %v1162, %v1177 : tensor<4xi32>
      %v1179 = stablehlo.broadcast_in_dim %v1176, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v1180 = stablehlo.compare LT, %v1178, %v1179 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v1181 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1182 = stablehlo.broadcast_in_dim %v1181, dims = [] : (tensor<f32>) -> tensor<1x4xf32>
      %v1183 = stablehlo.broadcast_in_dim %v1180, dims = [1] : (tensor<4xi1>) -> tensor<1x4xi1>
      %v1184 = stablehlo.select %v1183, %v990, %v1182 : (tensor<1x4xi1>, tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
      %v1185 = stablehlo.custom_call @palmc_cpu_v1(%v1184) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[4,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4xf32>) -> (tensor<1xf32>)
      %v1189 = "stablehlo.all_reduce"(%v1185) <{channel_handle = #stablehlo.channel_handle<handle = 36, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v1186: tensor<f32>, %v1187: tensor<f32>): %v1188 = stablehlo.add %v1186, %v1187 : tensor<f32> stablehlo.return %v1188 : tensor<f32> }) : (tensor<1xf32>) -> tensor<1xf32>
      %v1190 = stablehlo.constant dense<[0]> : tensor<1xi32>
      %v1191 = stablehlo.custom_call @palmc_cpu_v1(%v1161, %v1189) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"constant\":[1088421888,\"f32\"]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[3,4]]},{\"map\":[\"div\",[2,5]]},{\"map\":[\"max\",[6,4]]}],\"stores\":[{\"node\":7,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1xf32>, tensor<1xf32>) -> (tensor<1xf32>)
      %v1192 = stablehlo.constant dense<0> : tensor<i32>
      %v1193 = stablehlo.constant dense<1> : tensor<i32>
      %v1194 = stablehlo.broadcast_in_dim %v1192, dims = [] : (tensor<i32>) -> tensor<1xi32>
      %v1195 = stablehlo.compare GE, %v1190, %v1194 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
      %v1196 = stablehlo.broadcast_in_dim %v1193, dims = [] : (tensor<i32>) -> tensor<1xi32>
      %v1197 = stablehlo.compare LT, %v1190, %v1196 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
      %v1198 = stablehlo.and %v1195, %v1197 : tensor<1xi1>
      %v1199 = stablehlo.broadcast_in_dim %v1192, dims = [] : (tensor<i32>) -> tensor<1xi32>
      %v1200 = stablehlo.subtract %v1190, %v1199 : tensor<1xi32>
      %v1201 = "stablehlo.gather"(%v1191, %v1200) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<1xf32>, tensor<1xi32>) -> tensor<1xf32>
      %v1202 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1203 = stablehlo.broadcast_in_dim %v1202, dims = [] : (tensor<f32>) -> tensor<1xf32>
      %v1204 = stablehlo.select %v1198, %v1201, %v1203 : (tensor<1xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
      %v1205 = stablehlo.custom_call @palmc_cpu_v1(%v1087, %v27) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,67],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[737,67,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,12]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x67xf32>, tensor<68x12xf32>) -> (tensor<3x11x12xf32>)
      %v1206 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v1207 = stablehlo.constant dense<0> : tensor<i32>
      %v1208 = stablehlo.constant dense<5> : tensor<i32>
      %v1209 = stablehlo.partition_id : tensor<ui32>
      %v1210 = stablehlo.convert %v1209 : (tensor<ui32>) -> tensor<i32>
      %v1211 = stablehlo.constant dense<1> : tensor<i32>
      %v1212 = stablehlo.divide %v1210, %v1211 : tensor<i32>
      %v1213 = stablehlo.constant dense<2> : tensor<i32>
      %v1214 = stablehlo.remainder %v1212, %v1213 : tensor<i32>
      %v1215 = stablehlo.constant dense<3> : tensor<i32>
      %v1216 = stablehlo.multiply %v1214, %v1215 : tensor<i32>
      %v1217 = stablehlo.add %v1207, %v1216 : tensor<i32>
      %v1218 = stablehlo.constant dense<3> : tensor<i32>
      %v1219 = stablehlo.add %v1217, %v1218 : tensor<i32>
      %v1220 = stablehlo.minimum %v1208, %v1219 : tensor<i32>
      %v1221 = stablehlo.broadcast_in_dim %v1217, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1222 = stablehlo.add %v1206, %v1221 : tensor<3xi32>
      %v1223 = stablehlo.broadcast_in_dim %v1220, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1224 = stablehlo.compare LT, %v1222, %v1223 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v1225 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1226 = stablehlo.broadcast_in_dim %v1225, dims = [] : (tensor<f32>) -> tensor<3x11x67xf32>
      %v1227 = stablehlo.broadcast_in_dim %v1224, dims = [0] : (tensor<3xi1>) -> tensor<3x11x67xi1>
      %v1228 = stablehlo.select %v1227, %v1087, %v1226 : (tensor<3x11x67xi1>, tensor<3x11x67xf32>, tensor<3x11x67xf32>) -> tensor<3x11x67xf32>
      %v1229 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v1230 = stablehlo.constant dense<0> : tensor<i32>
      %v1231 = stablehlo.constant dense<5> : tensor<i32>
      %v1232 = stablehlo.partition_id : tensor<ui32>
      %v1233 = stablehlo.convert %v1232 : (tensor<ui32>) -> tensor<i32>
      %v1234 = stablehlo.constant dense<1> : tensor<i32>
      %v1235 = stablehlo.divide %v1233, %v1234 : tensor<i32>
      %v1236 = stablehlo.constant dense<2> : tensor<i32>
      %v1237 = stablehlo.remainder %v1235, %v1236 : tensor<i32>
      %v1238 = stablehlo.constant dense<3> : tensor<i32>
      %v1239 = stablehlo.multiply %v1237, %v1238 : tensor<i32>
      %v1240 = stablehlo.add %v1230, %v1239 : tensor<i32>
      %v1241 = stablehlo.constant dense<3> : tensor<i32>
      %v1242 = stablehlo.add %v1240, %v1241 : tensor<i32>
      %v1243 = stablehlo.minimum %v1231, %v1242 : tensor<i32>
      %v1244 = stablehlo.broadcast_in_dim %v1240, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1245 = stablehlo.add %v1229, %v1244 : tensor<3xi32>
      %v1246 = stablehlo.broadcast_in_dim %v1243, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v1247 = stablehlo.compare LT, %v1245, %v1246 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v1248 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v1249 = stablehlo.broadcast_in_dim %v1248, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
      %v1250 = stablehlo.broadcast_in_dim %v1247, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
      %v1251 = stablehlo.select %v1250, %v989, %v1249 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
      %v1252 = stablehlo.custom_call @palmc_cpu_v1(%v1228, %v1251) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[67,12,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,737,67]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,132,12]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x67xf32>, tensor<3x11x12xf32>) -> (tensor<67x12xf32>)
      %v1253 = stablehlo.constant dense<-5.00000000e-1> : tensor<f32>
      %v1254 = stablehlo.constant dense<0> : tensor<i32>
      %v1255 = stablehlo.constant dense<1> : tensor<i32>
      %v2246 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x6x24xf32>)
      %v2247 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x6x2x4xf32>)
      %v2248 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : () -> (tensor<1x2xf32>)
      %v2249 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : () -> (tensor<1x12xf32>)
      %v2250 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x6x10xf32>)
      %v2251 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x6x10xf32>)
      %v2252 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x4x12xf32>)
      %v2253 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : () -> (tensor<1x4xf32>)
      %v2254 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x4x12x20xf32>)
      %v2255 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x4x10xf32>)
      %v2256 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x4x12x10xf32>)
      %v2257, %v2258, %v2259, %v2260, %v2261, %v2262, %v2263, %v2264, %v2265, %v2266, %v2267, %v2268, %v2269 = stablehlo.while(%v1256 = %v1254, %v1257 = %v1205, %v2230 = %v2246, %v2232 = %v2247, %v2224 = %v2248, %v2221 = %v2249, %v2234 = %v2250, %v2236 = %v2251, %v2238 = %v2252, %v1892 = %v2253, %v2240 = %v2254, %v2242 = %v2255, %v2244 = %v2256) : tensor<i32>, tensor<3x11x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x4x12xf32>, tensor<1x4xf32>, tensor<1x4x12x20xf32>, tensor<1x4x10xf32>, tensor<1x4x12x10xf32>
      cond {
        %v2270 = stablehlo.compare LT, %v1256, %v1255 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v2270 : tensor<i1>
      } do {
        %v1258 = stablehlo.constant dense<0> : tensor<i32>
        %v1259 = stablehlo.subtract %v1258, %v1256 : tensor<i32>
        %v1260 = stablehlo.reshape %v991 : (tensor<1x3x11x12xf32>) -> tensor<3x11x12xf32>
        %v1261 = stablehlo.reshape %v992 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v1262 = stablehlo.reshape %v993 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v1263 = stablehlo.reshape %v994 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v1264 = stablehlo.reshape %v995 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v1265 = stablehlo.reshape %v996 : (tensor<1x3x11x2xf32>) -> tensor<3x11x2xf32>
        %v1266 = stablehlo.reshape %v997 : (tensor<1x3x11x10xf32>) -> tensor<3x11x10xf32>
        %v1267 = stablehlo.reshape %v998 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v1268 = stablehlo.reshape %v999 : (tensor<1x3x11x3xi32>) -> tensor<3x11x3xi32>
        %v1269 = stablehlo.reshape %v1000 : (tensor<1x3x11x3x10xf32>) -> tensor<3x11x3x10xf32>
        %v1270 = stablehlo.reshape %v7 : (tensor<1x6x24xf32>) -> tensor<6x24xf32>
        %v1271 = stablehlo.reshape %v8 : (tensor<1x6x2x4xf32>) -> tensor<6x2x4xf32>
        %v1272 = stablehlo.reshape %v10 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v1273 = stablehlo.reshape %v11 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v1274 = stablehlo.reshape %v12 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v1275 = stablehlo.reshape %v13 : (tensor<1x4x12xf32>) -> tensor<4x12xf32>
        %v1276 = stablehlo.reshape %v15 : (tensor<1x4x12x20xf32>) -> tensor<4x12x20xf32>
        %v1277 = stablehlo.reshape %v17 : (tensor<1x4x12x10xf32>) -> tensor<4x12x10xf32>
        %v1278 = stablehlo.reshape %v9 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v1279 = stablehlo.reshape %v1009 : (tensor<1x3x11x3x10xf32>) -> tensor<3x11x3x10xf32>
        %v1280 = stablehlo.reshape %v1008 : (tensor<1x3x11x3x10xf32>) -> tensor<3x11x3x10xf32>
        %v1281 = stablehlo.reshape %v1007 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v1282 = stablehlo.reshape %v1006 : (tensor<1x3x11x3xf32>) -> tensor<3x11x3xf32>
        %v1283 = stablehlo.reshape %v1005 : (tensor<1x7x3x11xf32>) -> tensor<7x3x11xf32>
        %v1284 = stablehlo.reshape %v1004 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v1285 = stablehlo.reshape %v1003 : (tensor<1x3x11x7xf32>) -> tensor<3x11x7xf32>
        %v1286 = stablehlo.reshape %v1002 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v1287 = stablehlo.reshape %v1001 : (tensor<1x3x11x12xf32>) -> tensor<3x11x12xf32>
        %v1288 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v1289 = stablehlo.broadcast_in_dim %v124, dims = [0, 1] : (tensor<3x11xi1>) -> tensor<3x11x3xi1>
        %v1290 = stablehlo.select %v1289, %v1268, %v1288 : (tensor<3x11x3xi1>, tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi32>
        %v1291 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1292 = stablehlo.constant dense<0> : tensor<i32>
        %v1293 = stablehlo.constant dense<5> : tensor<i32>
        %v1294 = stablehlo.partition_id : tensor<ui32>
        %v1295 = stablehlo.convert %v1294 : (tensor<ui32>) -> tensor<i32>
        %v1296 = stablehlo.constant dense<1> : tensor<i32>
        %v1297 = stablehlo.divide %v1295, %v1296 : tensor<i32>
        %v1298 = stablehlo.constant dense<2> : tensor<i32>
        %v1299 = stablehlo.remainder %v1297, %v1298 : tensor<i32>
        %v1300 = stablehlo.constant dense<3> : tensor<i32>
        %v1301 = stablehlo.multiply %v1299, %v1300 : tensor<i32>
        %v1302 = stablehlo.add %v1292, %v1301 : tensor<i32>
        %v1303 = stablehlo.constant dense<3> : tensor<i32>
        %v1304 = stablehlo.add %v1302, %v1303 : tensor<i32>
        %v1305 = stablehlo.minimum %v1293, %v1304 : tensor<i32>
        %v1306 = stablehlo.broadcast_in_dim %v1302, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1307 = stablehlo.add %v1291, %v1306 : tensor<3xi32>
        %v1308 = stablehlo.broadcast_in_dim %v1305, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1309 = stablehlo.compare LT, %v1307, %v1308 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v1310 = stablehlo.constant dense<-1> : tensor<i32>
        %v1311 = stablehlo.broadcast_in_dim %v1310, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v1312 = stablehlo.broadcast_in_dim %v1309, dims = [0] : (tensor<3xi1>) -> tensor<3x11x3xi1>
        %v1313 = stablehlo.select %v1312, %v1290, %v1311 : (tensor<3x11x3xi1>, tensor<3x11x3xi32>, tensor<3x11x3xi32>) -> tensor<3x11x3xi32>
        %v1314 = stablehlo.broadcast_in_dim %v159, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
        %v1315 = stablehlo.add %v1281, %v1314 : tensor<3x11xf32>
        %v1316 = stablehlo.broadcast_in_dim %v1315, dims = [0, 1] : (tensor<3x11xf32>) -> tensor<3x11x3xf32>
        %v1317 = stablehlo.divide %v1282, %v1316 : tensor<3x11x3xf32>
        %v1318 = stablehlo.reshape %v1313 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v1319 = stablehlo.reshape %v1257 : (tensor<3x11x12xf32>) -> tensor<33x12xf32>
        %v1320 = stablehlo.broadcast_in_dim %v172, dims = [0, 1] : (tensor<3x11xi32>) -> tensor<3x11x3xi32>
        %v1321 = stablehlo.reshape %v1320 : (tensor<3x11x3xi32>) -> tensor<99xi32>
        %v1322 = stablehlo.reshape %v1269 : (tensor<3x11x3x10xf32>) -> tensor<99x10xf32>
        %v1323 = stablehlo.custom_call @palmc_cpu_v1(%v1008, %v1009) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,3,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[330,30,10,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[330,30,10,1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[330,30,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x3x10xf32>, tensor<1x3x11x3x10xf32>) -> (tensor<3x11x3x10xf32>)
        %v1324 = stablehlo.reshape %v1323 : (tensor<3x11x3x10xf32>) -> tensor<99x10xf32>
        %v1325 = stablehlo.reshape %v1317 : (tensor<3x11x3xf32>) -> tensor<99xf32>
        %v1326 = stablehlo.custom_call @palmc_cpu_v1(%v991, %v1001, %v1002, %v10) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[3,4]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[5,6]]},{\"map\":[\"rsqrt\",[7]]},{\"map\":[\"mul\",[2,8]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[9,10]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>, tensor<1x12xf32>) -> (tensor<3x11x12xf32>)
        %v1327 = stablehlo.reshape %v1326 : (tensor<3x11x12xf32>) -> tensor<33x12xf32>
        %v1328 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1329 = stablehlo.divide %v1318, %v1328 : tensor<99xi32>
        %v1330 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1331 = stablehlo.compare GE, %v1318, %v1330 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1332 = stablehlo.broadcast_in_dim %v173, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1333 = stablehlo.compare LT, %v1318, %v1332 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1334 = stablehlo.and %v1331, %v1333 : tensor<99xi1>
        %v1335 = stablehlo.select %v1334, %v1329, %v182 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v1336 = stablehlo.iota dim = 0 : tensor<99xi32>
        %v1342, %v1343 = "stablehlo.sort"(%v1335, %v1336) <{dimension = 0 : i64, is_stable = true}> ({ ^bb0(%v1337: tensor<i32>, %v1338: tensor<i32>, %v1339: tensor<i32>, %v1340: tensor<i32>):
          %v1341 = stablehlo.compare LT, %v1337, %v1338 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v1341 : tensor<i1>
        }) : (tensor<99xi32>, tensor<99xi32>) -> (tensor<99xi32>, tensor<99xi32>)
        %v1344 = stablehlo.iota dim = 0 : tensor<99xi32>
        %v1350, %v1351 = "stablehlo.sort"(%v1343, %v1344) <{dimension = 0 : i64, is_stable = true}> ({ ^bb0(%v1345: tensor<i32>, %v1346: tensor<i32>, %v1347: tensor<i32>, %v1348: tensor<i32>):
          %v1349 = stablehlo.compare LT, %v1345, %v1346 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v1349 : tensor<i1>
        }) : (tensor<99xi32>, tensor<99xi32>) -> (tensor<99xi32>, tensor<99xi32>)
        %v1352, %v1353 = stablehlo.custom_call @palmc_cpu_v1(%v1313, %v1329, %v182, %v187) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[0,3]]},{\"map\":[\"and\",[2,4]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"select\",[5,6,7]]},{\"load\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1]}},{\"map\":[{\"compare\":\"lt\"},[8,9]]},{\"map\":[{\"cast\":\"i32\"},[10]]},{\"map\":[{\"compare\":\"eq\"},[8,9]]},{\"map\":[{\"cast\":\"i32\"},[12]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[2,1]},\"sums\":false},{\"node\":13,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x3xi32>, tensor<99xi32>, tensor<99xi32>, tensor<2xi32>) -> (tensor<99x2xi32>, tensor<99x2xi32>)
        %v1354 = stablehlo.constant dense<0> : tensor<i32>
        %v1355 = stablehlo.reduce(%v1352 init: %v1354) applies stablehlo.add across dimensions = [0] : (tensor<99x2xi32>, tensor<i32>) -> tensor<2xi32>
        %v1356 = stablehlo.constant dense<0> : tensor<i32>
        %v1357 = stablehlo.reduce(%v1353 init: %v1356) applies stablehlo.add across dimensions = [0] : (tensor<99x2xi32>, tensor<i32>) -> tensor<2xi32>
        %v1358 = stablehlo.constant dense<0> : tensor<i32>
        %v1359 = stablehlo.constant dense<2> : tensor<i32>
        %v1360 = stablehlo.broadcast_in_dim %v1358, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1361 = stablehlo.compare GE, %v1335, %v1360 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1362 = stablehlo.broadcast_in_dim %v1359, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1363 = stablehlo.compare LT, %v1335, %v1362 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1364 = stablehlo.and %v1361, %v1363 : tensor<99xi1>
        %v1365 = stablehlo.broadcast_in_dim %v1358, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1366 = stablehlo.subtract %v1335, %v1365 : tensor<99xi32>
        %v1367 = "stablehlo.gather"(%v1355, %v1366) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v1368 = stablehlo.constant dense<0> : tensor<i32>
        %v1369 = stablehlo.broadcast_in_dim %v1368, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1370 = stablehlo.select %v1364, %v1367, %v1369 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v1371 = stablehlo.subtract %v1351, %v1370 : tensor<99xi32>
        %v1372 = stablehlo.broadcast_in_dim %v200, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1373 = stablehlo.subtract %v1371, %v1372 : tensor<99xi32>
        %v1374 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1375 = stablehlo.multiply %v1335, %v1374 : tensor<99xi32>
        %v1376 = stablehlo.add %v1375, %v1373 : tensor<99xi32>
        %v1377 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1378 = stablehlo.compare GE, %v1373, %v1377 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1379 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1380 = stablehlo.compare LT, %v1373, %v1379 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1381 = stablehlo.and %v1378, %v1380 : tensor<99xi1>
        %v1382 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1383 = stablehlo.select %v1381, %v1376, %v1382 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
        %v1384 = stablehlo.constant dense<0> : tensor<i32>
        %v1385 = stablehlo.constant dense<2> : tensor<i32>
        %v1386 = stablehlo.broadcast_in_dim %v1384, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1387 = stablehlo.compare GE, %v195, %v1386 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1388 = stablehlo.broadcast_in_dim %v1385, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1389 = stablehlo.compare LT, %v195, %v1388 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1390 = stablehlo.and %v1387, %v1389 : tensor<124xi1>
        %v1391 = stablehlo.broadcast_in_dim %v1384, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1392 = stablehlo.subtract %v195, %v1391 : tensor<124xi32>
        %v1393 = "stablehlo.gather"(%v1355, %v1392) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1394 = stablehlo.constant dense<0> : tensor<i32>
        %v1395 = stablehlo.broadcast_in_dim %v1394, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1396 = stablehlo.select %v1390, %v1393, %v1395 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1397 = stablehlo.constant dense<0> : tensor<i32>
        %v1398 = stablehlo.constant dense<2> : tensor<i32>
        %v1399 = stablehlo.broadcast_in_dim %v1397, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1400 = stablehlo.compare GE, %v195, %v1399 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1401 = stablehlo.broadcast_in_dim %v1398, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1402 = stablehlo.compare LT, %v195, %v1401 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1403 = stablehlo.and %v1400, %v1402 : tensor<124xi1>
        %v1404 = stablehlo.broadcast_in_dim %v1397, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1405 = stablehlo.subtract %v195, %v1404 : tensor<124xi32>
        %v1406 = "stablehlo.gather"(%v1357, %v1405) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1407 = stablehlo.constant dense<0> : tensor<i32>
        %v1408 = stablehlo.broadcast_in_dim %v1407, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1409 = stablehlo.select %v1403, %v1406, %v1408 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1410 = stablehlo.custom_call @palmc_cpu_v1(%v1396, %v201) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v1411 = stablehlo.constant dense<0> : tensor<i32>
        %v1412 = stablehlo.constant dense<99> : tensor<i32>
        %v1413 = stablehlo.broadcast_in_dim %v1411, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1414 = stablehlo.compare GE, %v1410, %v1413 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1415 = stablehlo.broadcast_in_dim %v1412, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1416 = stablehlo.compare LT, %v1410, %v1415 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1417 = stablehlo.and %v1414, %v1416 : tensor<124xi1>
        %v1418 = stablehlo.broadcast_in_dim %v1411, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1419 = stablehlo.subtract %v1410, %v1418 : tensor<124xi32>
        %v1420 = "stablehlo.gather"(%v1343, %v1419) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1421 = stablehlo.constant dense<0> : tensor<i32>
        %v1422 = stablehlo.broadcast_in_dim %v1421, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1423 = stablehlo.select %v1417, %v1420, %v1422 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1424 = stablehlo.broadcast_in_dim %v198, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1425 = stablehlo.add %v1318, %v1424 : tensor<99xi32>
        %v1426 = stablehlo.custom_call @palmc_cpu_v1(%v202, %v201, %v1409, %v1423) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[{\"compare\":\"lt\"},[1,2]]},{\"map\":[\"and\",[0,3]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[4,5,6]]}],\"stores\":[{\"node\":7,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v1427 = stablehlo.constant dense<0> : tensor<i32>
        %v1428 = stablehlo.constant dense<99> : tensor<i32>
        %v1429 = stablehlo.broadcast_in_dim %v1427, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1430 = stablehlo.compare GE, %v1426, %v1429 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1431 = stablehlo.broadcast_in_dim %v1428, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1432 = stablehlo.compare LT, %v1426, %v1431 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1433 = stablehlo.and %v1430, %v1432 : tensor<124xi1>
        %v1434 = stablehlo.broadcast_in_dim %v1427, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1435 = stablehlo.subtract %v1426, %v1434 : tensor<124xi32>
        %v1436 = "stablehlo.gather"(%v1425, %v1435) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1437 = stablehlo.constant dense<0> : tensor<i32>
        %v1438 = stablehlo.broadcast_in_dim %v1437, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1439 = stablehlo.select %v1433, %v1436, %v1438 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1440 = "stablehlo.all_to_all"(%v1439) <{channel_handle = #stablehlo.channel_handle<handle = 37, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
        %v1441 = stablehlo.constant dense<0> : tensor<i32>
        %v1442 = stablehlo.constant dense<99> : tensor<i32>
        %v1443 = stablehlo.broadcast_in_dim %v1441, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1444 = stablehlo.compare GE, %v1426, %v1443 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1445 = stablehlo.broadcast_in_dim %v1442, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1446 = stablehlo.compare LT, %v1426, %v1445 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1447 = stablehlo.and %v1444, %v1446 : tensor<124xi1>
        %v1448 = stablehlo.broadcast_in_dim %v1441, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1449 = stablehlo.subtract %v1426, %v1448 : tensor<124xi32>
        %v1450 = "stablehlo.gather"(%v1321, %v1449) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1451 = stablehlo.constant dense<0> : tensor<i32>
        %v1452 = stablehlo.broadcast_in_dim %v1451, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1453 = stablehlo.select %v1447, %v1450, %v1452 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
        %v1454 = stablehlo.constant dense<0> : tensor<i32>
        %v1455 = stablehlo.constant dense<33> : tensor<i32>
        %v1456 = stablehlo.broadcast_in_dim %v1454, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1457 = stablehlo.compare GE, %v1453, %v1456 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1458 = stablehlo.broadcast_in_dim %v1455, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1459 = stablehlo.compare LT, %v1453, %v1458 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1460 = stablehlo.and %v1457, %v1459 : tensor<124xi1>
        %v1461 = stablehlo.broadcast_in_dim %v1454, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1462 = stablehlo.subtract %v1453, %v1461 : tensor<124xi32>
        %v1463 = "stablehlo.gather"(%v1319, %v1462) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
        %v1464 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1465 = stablehlo.broadcast_in_dim %v1464, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
        %v1466 = stablehlo.broadcast_in_dim %v1460, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
        %v1467 = stablehlo.select %v1466, %v1463, %v1465 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
        %v1468 = "stablehlo.all_to_all"(%v1467) <{channel_handle = #stablehlo.channel_handle<handle = 38, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v1469 = stablehlo.constant dense<0> : tensor<i32>
        %v1470 = stablehlo.constant dense<99> : tensor<i32>
        %v1471 = stablehlo.broadcast_in_dim %v1469, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1472 = stablehlo.compare GE, %v1426, %v1471 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1473 = stablehlo.broadcast_in_dim %v1470, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1474 = stablehlo.compare LT, %v1426, %v1473 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1475 = stablehlo.and %v1472, %v1474 : tensor<124xi1>
        %v1476 = stablehlo.broadcast_in_dim %v1469, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1477 = stablehlo.subtract %v1426, %v1476 : tensor<124xi32>
        %v1478 = "stablehlo.gather"(%v1322, %v1477) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<99x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
        %v1479 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1480 = stablehlo.broadcast_in_dim %v1479, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
        %v1481 = stablehlo.broadcast_in_dim %v1475, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
        %v1482 = stablehlo.select %v1481, %v1478, %v1480 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
        %v1483 = "stablehlo.all_to_all"(%v1482) <{channel_handle = #stablehlo.channel_handle<handle = 39, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
        %v1484 = stablehlo.constant dense<0> : tensor<i32>
        %v1485 = stablehlo.constant dense<99> : tensor<i32>
        %v1486 = stablehlo.broadcast_in_dim %v1484, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1487 = stablehlo.compare GE, %v1426, %v1486 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1488 = stablehlo.broadcast_in_dim %v1485, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1489 = stablehlo.compare LT, %v1426, %v1488 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1490 = stablehlo.and %v1487, %v1489 : tensor<124xi1>
        %v1491 = stablehlo.broadcast_in_dim %v1484, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1492 = stablehlo.subtract %v1426, %v1491 : tensor<124xi32>
        %v1493 = "stablehlo.gather"(%v1324, %v1492) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<99x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
        %v1494 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1495 = stablehlo.broadcast_in_dim %v1494, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
        %v1496 = stablehlo.broadcast_in_dim %v1490, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
        %v1497 = stablehlo.select %v1496, %v1493, %v1495 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
        %v1498 = "stablehlo.all_to_all"(%v1497) <{channel_handle = #stablehlo.channel_handle<handle = 40, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
        %v1499 = stablehlo.constant dense<0> : tensor<i32>
        %v1500 = stablehlo.constant dense<99> : tensor<i32>
        %v1501 = stablehlo.broadcast_in_dim %v1499, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1502 = stablehlo.compare GE, %v1426, %v1501 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1503 = stablehlo.broadcast_in_dim %v1500, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1504 = stablehlo.compare LT, %v1426, %v1503 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1505 = stablehlo.and %v1502, %v1504 : tensor<124xi1>
        %v1506 = stablehlo.broadcast_in_dim %v1499, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1507 = stablehlo.subtract %v1426, %v1506 : tensor<124xi32>
        %v1508 = "stablehlo.gather"(%v1325, %v1507) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xf32>, tensor<124xi32>) -> tensor<124xf32>
        %v1509 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1510 = stablehlo.broadcast_in_dim %v1509, dims = [] : (tensor<f32>) -> tensor<124xf32>
        %v1511 = stablehlo.select %v1505, %v1508, %v1510 : (tensor<124xi1>, tensor<124xf32>, tensor<124xf32>) -> tensor<124xf32>
        %v1512 = "stablehlo.all_to_all"(%v1511) <{channel_handle = #stablehlo.channel_handle<handle = 41, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
        %v1513 = stablehlo.constant dense<0> : tensor<i32>
        %v1514 = stablehlo.constant dense<33> : tensor<i32>
        %v1515 = stablehlo.broadcast_in_dim %v1513, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1516 = stablehlo.compare GE, %v1453, %v1515 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1517 = stablehlo.broadcast_in_dim %v1514, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1518 = stablehlo.compare LT, %v1453, %v1517 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
        %v1519 = stablehlo.and %v1516, %v1518 : tensor<124xi1>
        %v1520 = stablehlo.broadcast_in_dim %v1513, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1521 = stablehlo.subtract %v1453, %v1520 : tensor<124xi32>
        %v1522 = "stablehlo.gather"(%v1327, %v1521) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
        %v1523 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1524 = stablehlo.broadcast_in_dim %v1523, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
        %v1525 = stablehlo.broadcast_in_dim %v1519, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
        %v1526 = stablehlo.select %v1525, %v1522, %v1524 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
        %v1527 = "stablehlo.all_to_all"(%v1526) <{channel_handle = #stablehlo.channel_handle<handle = 42, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v1528 = stablehlo.custom_call @palmc_cpu_v1(%v1440) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<124xi32>)
        %v1529 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<i32>) -> tensor<124xi32>
        %v1530 = stablehlo.remainder %v1528, %v1529 : tensor<124xi32>
        %v1531 = stablehlo.custom_call @palmc_cpu_v1(%v1440, %v1530) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
        %v1532 = stablehlo.custom_call @palmc_cpu_v1(%v1468, %v17, %v1531) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,10,12],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,10,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x12xf32>, tensor<1x4x12x10xf32>, tensor<124xi32>) -> (tensor<124x10xf32>)
        %v1533, %v1534, %v1535, %v1536 = stablehlo.custom_call @palmc_cpu_v1(%v1532, %v1483, %v1498, %v1512) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"mul\",[2,3]]},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[4,5]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"mul\",[7,4]]},{\"map\":[\"mul\",[7,5]]},{\"map\":[\"mul\",[9,2]]},{\"map\":[\"mul\",[9,3]]},{\"map\":[\"mul\",[11,1]]},{\"map\":[\"mul\",[11,0]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"sub\",[14,1]]},{\"map\":[\"mul\",[1,15]]},{\"map\":[\"mul\",[13,16]]},{\"map\":[\"add\",[12,17]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true},{\"node\":10,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false},{\"node\":18,\"view\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[20,1]},\"sums\":false},{\"node\":10,\"view\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":10,\"strides\":[20,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<124x10xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124x10xf32>, tensor<124xf32>, tensor<124x10xf32>, tensor<124x20xf32>)
        %v1537 = stablehlo.custom_call @palmc_cpu_v1(%v1468, %v1533, %v1531) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,12,10,124],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,0,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,10,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,0,1]},\"scatters\":true}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<124x12xf32>, tensor<124x10xf32>, tensor<124xi32>) -> (tensor<4x12x10xf32>)
        %v1538 = stablehlo.custom_call @palmc_cpu_v1(%v1536, %v15, %v1531) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,12,20],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,20,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,0,20,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x20xf32>, tensor<1x4x12x20xf32>, tensor<124xi32>) -> (tensor<124x12xf32>)
        %v1539 = stablehlo.custom_call @palmc_cpu_v1(%v1527, %v1536, %v1531) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,12,20,124],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,0,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,20]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,20,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,0,1]},\"scatters\":true}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<124x12xf32>, tensor<124x20xf32>, tensor<124xi32>) -> (tensor<4x12x20xf32>)
        %v1540 = "stablehlo.all_to_all"(%v1534) <{channel_handle = #stablehlo.channel_handle<handle = 43, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
        %v1541 = stablehlo.constant dense<0> : tensor<i32>
        %v1542 = stablehlo.constant dense<124> : tensor<i32>
        %v1543 = stablehlo.broadcast_in_dim %v1541, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1544 = stablehlo.compare GE, %v1383, %v1543 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1545 = stablehlo.broadcast_in_dim %v1542, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1546 = stablehlo.compare LT, %v1383, %v1545 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1547 = stablehlo.and %v1544, %v1546 : tensor<99xi1>
        %v1548 = stablehlo.broadcast_in_dim %v1541, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1549 = stablehlo.subtract %v1383, %v1548 : tensor<99xi32>
        %v1550 = "stablehlo.gather"(%v1540, %v1549) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<124xf32>, tensor<99xi32>) -> tensor<99xf32>
        %v1551 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1552 = stablehlo.broadcast_in_dim %v1551, dims = [] : (tensor<f32>) -> tensor<99xf32>
        %v1553 = stablehlo.select %v1547, %v1550, %v1552 : (tensor<99xi1>, tensor<99xf32>, tensor<99xf32>) -> tensor<99xf32>
        %v1554 = "stablehlo.all_to_all"(%v1535) <{channel_handle = #stablehlo.channel_handle<handle = 44, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
        %v1555 = stablehlo.constant dense<0> : tensor<i32>
        %v1556 = stablehlo.constant dense<124> : tensor<i32>
        %v1557 = stablehlo.broadcast_in_dim %v1555, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1558 = stablehlo.compare GE, %v1383, %v1557 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1559 = stablehlo.broadcast_in_dim %v1556, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1560 = stablehlo.compare LT, %v1383, %v1559 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1561 = stablehlo.and %v1558, %v1560 : tensor<99xi1>
        %v1562 = stablehlo.broadcast_in_dim %v1555, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1563 = stablehlo.subtract %v1383, %v1562 : tensor<99xi32>
        %v1564 = "stablehlo.gather"(%v1554, %v1563) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<124x10xf32>, tensor<99xi32>) -> tensor<99x10xf32>
        %v1565 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1566 = stablehlo.broadcast_in_dim %v1565, dims = [] : (tensor<f32>) -> tensor<99x10xf32>
        %v1567 = stablehlo.broadcast_in_dim %v1561, dims = [0] : (tensor<99xi1>) -> tensor<99x10xi1>
        %v1568 = stablehlo.select %v1567, %v1564, %v1566 : (tensor<99x10xi1>, tensor<99x10xf32>, tensor<99x10xf32>) -> tensor<99x10xf32>
        %v1569 = "stablehlo.all_to_all"(%v1538) <{channel_handle = #stablehlo.channel_handle<handle = 45, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
        %v1570 = stablehlo.constant dense<0> : tensor<i32>
        %v1571 = stablehlo.constant dense<124> : tensor<i32>
        %v1572 = stablehlo.broadcast_in_dim %v1570, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1573 = stablehlo.compare GE, %v1383, %v1572 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1574 = stablehlo.broadcast_in_dim %v1571, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1575 = stablehlo.compare LT, %v1383, %v1574 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
        %v1576 = stablehlo.and %v1573, %v1575 : tensor<99xi1>
        %v1577 = stablehlo.broadcast_in_dim %v1570, dims = [] : (tensor<i32>) -> tensor<99xi32>
        %v1578 = stablehlo.subtract %v1383, %v1577 : tensor<99xi32>
        %v1579 = "stablehlo.gather"(%v1569, %v1578) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<124x12xf32>, tensor<99xi32>) -> tensor<99x12xf32>
        %v1580 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1581 = stablehlo.broadcast_in_dim %v1580, dims = [] : (tensor<f32>) -> tensor<99x12xf32>
        %v1582 = stablehlo.broadcast_in_dim %v1576, dims = [0] : (tensor<99xi1>) -> tensor<99x12xi1>
        %v1583 = stablehlo.select %v1582, %v1579, %v1581 : (tensor<99x12xi1>, tensor<99x12xf32>, tensor<99x12xf32>) -> tensor<99x12xf32>
        %v1584 = stablehlo.constant dense<-2147483648> : tensor<i32>
        %v1585 = stablehlo.reduce(%v1357 init: %v1584) applies stablehlo.maximum across dimensions = [0] : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
        %v1589 = "stablehlo.all_reduce"(%v1585) <{channel_handle = #stablehlo.channel_handle<handle = 46, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v1586: tensor<i32>, %v1587: tensor<i32>): %v1588 = stablehlo.maximum %v1586, %v1587 : tensor<i32> stablehlo.return %v1588 : tensor<i32> }) : (tensor<i32>) -> tensor<i32>
        %v1590 = stablehlo.custom_call @palmc_cpu_v1(%v1589) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<i32>) -> (tensor<i32>)
        %v1591 = stablehlo.divide %v1590, %v188 : tensor<i32>
        %v1592 = stablehlo.constant dense<0> : tensor<i32>
        %v1793, %v1794, %v1795, %v1796, %v1797, %v1798, %v1799 = stablehlo.while(%v1593 = %v1592, %v1594 = %v1591, %v1595 = %v1537, %v1596 = %v1553, %v1597 = %v1568, %v1598 = %v1583, %v1599 = %v1539) : tensor<i32>, tensor<i32>, tensor<4x12x10xf32>, tensor<99xf32>, tensor<99x10xf32>, tensor<99x12xf32>, tensor<4x12x20xf32>
        cond {
          %v1800 = stablehlo.compare LT, %v1593, %v1591 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %v1800 : tensor<i1>
        } do {
          %v1600 = stablehlo.constant dense<0> : tensor<i32>
          %v1601, %v1602 = stablehlo.custom_call @palmc_cpu_v1(%v1593, %v1396, %v197) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"add\",[0,1]]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[2,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[]},\"sums\":false}]},{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[0]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"add\",[1,2]]},{\"constant\":[62,\"i32\"]},{\"map\":[\"mul\",[3,4]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[5,6]]},{\"map\":[\"add\",[0,7]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<i32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<i32>, tensor<124xi32>)
          %v1603 = stablehlo.broadcast_in_dim %v1601, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1604 = stablehlo.subtract %v1371, %v1603 : tensor<99xi32>
          %v1605 = stablehlo.add %v1375, %v1604 : tensor<99xi32>
          %v1606 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1607 = stablehlo.compare GE, %v1604, %v1606 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1608 = stablehlo.broadcast_in_dim %v188, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1609 = stablehlo.compare LT, %v1604, %v1608 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1610 = stablehlo.and %v1607, %v1609 : tensor<99xi1>
          %v1611 = stablehlo.broadcast_in_dim %v160, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1612 = stablehlo.select %v1610, %v1605, %v1611 : (tensor<99xi1>, tensor<99xi32>, tensor<99xi32>) -> tensor<99xi32>
          %v1613 = stablehlo.constant dense<0> : tensor<i32>
          %v1614 = stablehlo.constant dense<99> : tensor<i32>
          %v1615 = stablehlo.broadcast_in_dim %v1613, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1616 = stablehlo.compare GE, %v1602, %v1615 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1617 = stablehlo.broadcast_in_dim %v1614, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1618 = stablehlo.compare LT, %v1602, %v1617 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1619 = stablehlo.and %v1616, %v1618 : tensor<124xi1>
          %v1620 = stablehlo.broadcast_in_dim %v1613, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1621 = stablehlo.subtract %v1602, %v1620 : tensor<124xi32>
          %v1622 = "stablehlo.gather"(%v1343, %v1621) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v1623 = stablehlo.constant dense<0> : tensor<i32>
          %v1624 = stablehlo.broadcast_in_dim %v1623, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1625 = stablehlo.select %v1619, %v1622, %v1624 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v1626 = stablehlo.custom_call @palmc_cpu_v1(%v1601, %v197, %v1409, %v1625) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[0]}},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[\"add\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"load\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":4,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4294967295,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<i32>, tensor<124xi32>, tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
          %v1627 = stablehlo.constant dense<0> : tensor<i32>
          %v1628 = stablehlo.constant dense<99> : tensor<i32>
          %v1629 = stablehlo.broadcast_in_dim %v1627, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1630 = stablehlo.compare GE, %v1626, %v1629 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1631 = stablehlo.broadcast_in_dim %v1628, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1632 = stablehlo.compare LT, %v1626, %v1631 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1633 = stablehlo.and %v1630, %v1632 : tensor<124xi1>
          %v1634 = stablehlo.broadcast_in_dim %v1627, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1635 = stablehlo.subtract %v1626, %v1634 : tensor<124xi32>
          %v1636 = "stablehlo.gather"(%v1425, %v1635) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v1637 = stablehlo.constant dense<0> : tensor<i32>
          %v1638 = stablehlo.broadcast_in_dim %v1637, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1639 = stablehlo.select %v1633, %v1636, %v1638 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v1640 = "stablehlo.all_to_all"(%v1639) <{channel_handle = #stablehlo.channel_handle<handle = 47, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xi32>) -> tensor<124xi32>
          %v1641 = stablehlo.constant dense<0> : tensor<i32>
          %v1642 = stablehlo.constant dense<99> : tensor<i32>
          %v1643 = stablehlo.broadcast_in_dim %v1641, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1644 = stablehlo.compare GE, %v1626, %v1643 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1645 = stablehlo.broadcast_in_dim %v1642, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1646 = stablehlo.compare LT, %v1626, %v1645 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1647 = stablehlo.and %v1644, %v1646 : tensor<124xi1>
          %v1648 = stablehlo.broadcast_in_dim %v1641, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1649 = stablehlo.subtract %v1626, %v1648 : tensor<124xi32>
          %v1650 = "stablehlo.gather"(%v1321, %v1649) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v1651 = stablehlo.constant dense<0> : tensor<i32>
          %v1652 = stablehlo.broadcast_in_dim %v1651, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1653 = stablehlo.select %v1647, %v1650, %v1652 : (tensor<124xi1>, tensor<124xi32>, tensor<124xi32>) -> tensor<124xi32>
          %v1654 = stablehlo.constant dense<0> : tensor<i32>
          %v1655 = stablehlo.constant dense<33> : tensor<i32>
          %v1656 = stablehlo.broadcast_in_dim %v1654, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1657 = stablehlo.compare GE, %v1653, %v1656 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1658 = stablehlo.broadcast_in_dim %v1655, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1659 = stablehlo.compare LT, %v1653, %v1658 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1660 = stablehlo.and %v1657, %v1659 : tensor<124xi1>
          %v1661 = stablehlo.broadcast_in_dim %v1654, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1662 = stablehlo.subtract %v1653, %v1661 : tensor<124xi32>
          %v1663 = "stablehlo.gather"(%v1319, %v1662) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
          %v1664 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1665 = stablehlo.broadcast_in_dim %v1664, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
          %v1666 = stablehlo.broadcast_in_dim %v1660, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
          %v1667 = stablehlo.select %v1666, %v1663, %v1665 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
          %v1668 = "stablehlo.all_to_all"(%v1667) <{channel_handle = #stablehlo.channel_handle<handle = 48, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v1669 = stablehlo.constant dense<0> : tensor<i32>
          %v1670 = stablehlo.constant dense<99> : tensor<i32>
          %v1671 = stablehlo.broadcast_in_dim %v1669, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1672 = stablehlo.compare GE, %v1626, %v1671 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1673 = stablehlo.broadcast_in_dim %v1670, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1674 = stablehlo.compare LT, %v1626, %v1673 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1675 = stablehlo.and %v1672, %v1674 : tensor<124xi1>
          %v1676 = stablehlo.broadcast_in_dim %v1669, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1677 = stablehlo.subtract %v1626, %v1676 : tensor<124xi32>
          %v1678 = "stablehlo.gather"(%v1322, %v1677) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<99x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
          %v1679 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1680 = stablehlo.broadcast_in_dim %v1679, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
          %v1681 = stablehlo.broadcast_in_dim %v1675, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
          %v1682 = stablehlo.select %v1681, %v1678, %v1680 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
          %v1683 = "stablehlo.all_to_all"(%v1682) <{channel_handle = #stablehlo.channel_handle<handle = 49, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
          %v1684 = stablehlo.constant dense<0> : tensor<i32>
          %v1685 = stablehlo.constant dense<99> : tensor<i32>
          %v1686 = stablehlo.broadcast_in_dim %v1684, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1687 = stablehlo.compare GE, %v1626, %v1686 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1688 = stablehlo.broadcast_in_dim %v1685, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1689 = stablehlo.compare LT, %v1626, %v1688 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1690 = stablehlo.and %v1687, %v1689 : tensor<124xi1>
          %v1691 = stablehlo.broadcast_in_dim %v1684, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1692 = stablehlo.subtract %v1626, %v1691 : tensor<124xi32>
          %v1693 = "stablehlo.gather"(%v1324, %v1692) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<99x10xf32>, tensor<124xi32>) -> tensor<124x10xf32>
          %v1694 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1695 = stablehlo.broadcast_in_dim %v1694, dims = [] : (tensor<f32>) -> tensor<124x10xf32>
          %v1696 = stablehlo.broadcast_in_dim %v1690, dims = [0] : (tensor<124xi1>) -> tensor<124x10xi1>
          %v1697 = stablehlo.select %v1696, %v1693, %v1695 : (tensor<124x10xi1>, tensor<124x10xf32>, tensor<124x10xf32>) -> tensor<124x10xf32>
          %v1698 = "stablehlo.all_to_all"(%v1697) <{channel_handle = #stablehlo.channel_handle<handle = 50, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
          %v1699 = stablehlo.constant dense<0> : tensor<i32>
          %v1700 = stablehlo.constant dense<99> : tensor<i32>
          %v1701 = stablehlo.broadcast_in_dim %v1699, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1702 = stablehlo.compare GE, %v1626, %v1701 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1703 = stablehlo.broadcast_in_dim %v1700, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1704 = stablehlo.compare LT, %v1626, %v1703 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1705 = stablehlo.and %v1702, %v1704 : tensor<124xi1>
          %v1706 = stablehlo.broadcast_in_dim %v1699, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1707 = stablehlo.subtract %v1626, %v1706 : tensor<124xi32>
          %v1708 = "stablehlo.gather"(%v1325, %v1707) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<99xf32>, tensor<124xi32>) -> tensor<124xf32>
          %v1709 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1710 = stablehlo.broadcast_in_dim %v1709, dims = [] : (tensor<f32>) -> tensor<124xf32>
          %v1711 = stablehlo.select %v1705, %v1708, %v1710 : (tensor<124xi1>, tensor<124xf32>, tensor<124xf32>) -> tensor<124xf32>
          %v1712 = "stablehlo.all_to_all"(%v1711) <{channel_handle = #stablehlo.channel_handle<handle = 51, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
          %v1713 = stablehlo.constant dense<0> : tensor<i32>
          %v1714 = stablehlo.constant dense<33> : tensor<i32>
          %v1715 = stablehlo.broadcast_in_dim %v1713, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1716 = stablehlo.compare GE, %v1653, %v1715 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1717 = stablehlo.broadcast_in_dim %v1714, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1718 = stablehlo.compare LT, %v1653, %v1717 : (tensor<124xi32>, tensor<124xi32>) -> tensor<124xi1>
          %v1719 = stablehlo.and %v1716, %v1718 : tensor<124xi1>
          %v1720 = stablehlo.broadcast_in_dim %v1713, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1721 = stablehlo.subtract %v1653, %v1720 : tensor<124xi32>
          %v1722 = "stablehlo.gather"(%v1327, %v1721) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<33x12xf32>, tensor<124xi32>) -> tensor<124x12xf32>
          %v1723 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1724 = stablehlo.broadcast_in_dim %v1723, dims = [] : (tensor<f32>) -> tensor<124x12xf32>
          %v1725 = stablehlo.broadcast_in_dim %v1719, dims = [0] : (tensor<124xi1>) -> tensor<124x12xi1>
          %v1726 = stablehlo.select %v1725, %v1722, %v1724 : (tensor<124x12xi1>, tensor<124x12xf32>, tensor<124x12xf32>) -> tensor<124x12xf32>
          %v1727 = "stablehlo.all_to_all"(%v1726) <{channel_handle = #stablehlo.channel_handle<handle = 52, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v1728 = stablehlo.custom_call @palmc_cpu_v1(%v1640) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>) -> (tensor<124xi32>)
          %v1729 = stablehlo.broadcast_in_dim %v174, dims = [] : (tensor<i32>) -> tensor<124xi32>
          %v1730 = stablehlo.remainder %v1728, %v1729 : tensor<124xi32>
          %v1731 = stablehlo.custom_call @palmc_cpu_v1(%v1640, %v1730) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1,\"i32\"]},{\"map\":[\"sub\",[0,1]]},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[2,3]]},{\"constant\":[7,\"i32\"]},{\"map\":[{\"compare\":\"lt\"},[2,5]]},{\"map\":[\"and\",[4,6]]},{\"load\":{\"buffer\":2,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]}},{\"constant\":[4,\"i32\"]},{\"map\":[\"select\",[7,8,9]]}],\"stores\":[{\"node\":10,\"view\":{\"buffer\":0,\"dtype\":\"i32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<124xi32>, tensor<124xi32>) -> (tensor<124xi32>)
          %v1732 = stablehlo.custom_call @palmc_cpu_v1(%v1668, %v17, %v1731) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,10,12],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,10,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x12xf32>, tensor<1x4x12x10xf32>, tensor<124xi32>) -> (tensor<124x10xf32>)
          %v1733 = stablehlo.custom_call @palmc_cpu_v1(%v1683, %v1698, %v1712) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"mul\",[2,3]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[4,5]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124x10xf32>)
          %v1734 = stablehlo.custom_call @palmc_cpu_v1(%v1668, %v1733, %v1731) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,12,10,124],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,0,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,10,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,0,1]},\"scatters\":true}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<124x12xf32>, tensor<124x10xf32>, tensor<124xi32>) -> (tensor<4x12x10xf32>)
          %v1735, %v1736, %v1737 = stablehlo.custom_call @palmc_cpu_v1(%v1732, %v1683, %v1698, %v1712) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[124,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"sigmoid\",[1]]},{\"map\":[\"mul\",[1,2]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"mul\",[3,4]]},{\"map\":[\"mul\",[0,5]]},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"map\":[\"mul\",[0,7]]},{\"map\":[\"mul\",[8,3]]},{\"map\":[\"mul\",[8,4]]},{\"map\":[\"mul\",[10,2]]},{\"map\":[\"mul\",[10,1]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"sub\",[13,2]]},{\"map\":[\"mul\",[2,14]]},{\"map\":[\"mul\",[12,15]]},{\"map\":[\"add\",[11,16]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true},{\"node\":9,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false},{\"node\":17,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[20,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":10,\"strides\":[20,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x10xf32>, tensor<124x10xf32>, tensor<124x10xf32>, tensor<124xf32>) -> (tensor<124xf32>, tensor<124x10xf32>, tensor<124x20xf32>)
          %v1738 = stablehlo.custom_call @palmc_cpu_v1(%v1737, %v15, %v1731) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,124,12,20],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,20,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,0,20,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,12,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,1,0,0]},\"scatters\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<124x20xf32>, tensor<1x4x12x20xf32>, tensor<124xi32>) -> (tensor<124x12xf32>)
          %v1739 = stablehlo.custom_call @palmc_cpu_v1(%v1727, %v1737, %v1731) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"picked_matmul\":{\"matmul\":{\"lengths\":[4,12,20,124],\"batch\":[0],\"rows\":[1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,0,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,20]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,20,1,0]},\"adds\":false},\"indices\":{\"buffer\":3,\"dtype\":\"i32\",\"start\":0,\"strides\":[0,0,0,1]},\"scatters\":true}}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<124x12xf32>, tensor<124x20xf32>, tensor<124xi32>) -> (tensor<4x12x20xf32>)
          %v1740 = "stablehlo.all_to_all"(%v1735) <{channel_handle = #stablehlo.channel_handle<handle = 53, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124xf32>) -> tensor<124xf32>
          %v1741 = stablehlo.constant dense<0> : tensor<i32>
          %v1742 = stablehlo.constant dense<124> : tensor<i32>
          %v1743 = stablehlo.broadcast_in_dim %v1741, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1744 = stablehlo.compare GE, %v1612, %v1743 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1745 = stablehlo.broadcast_in_dim %v1742, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1746 = stablehlo.compare LT, %v1612, %v1745 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1747 = stablehlo.and %v1744, %v1746 : tensor<99xi1>
          %v1748 = stablehlo.broadcast_in_dim %v1741, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1749 = stablehlo.subtract %v1612, %v1748 : tensor<99xi32>
          %v1750 = "stablehlo.gather"(%v1740, %v1749) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<124xf32>, tensor<99xi32>) -> tensor<99xf32>
          %v1751 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1752 = stablehlo.broadcast_in_dim %v1751, dims = [] : (tensor<f32>) -> tensor<99xf32>
          %v1753 = stablehlo.select %v1747, %v1750, %v1752 : (tensor<99xi1>, tensor<99xf32>, tensor<99xf32>) -> tensor<99xf32>
          %v1754 = "stablehlo.all_to_all"(%v1736) <{channel_handle = #stablehlo.channel_handle<handle = 54, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x10xf32>) -> tensor<124x10xf32>
          %v1755 = stablehlo.constant dense<0> : tensor<i32>
          %v1756 = stablehlo.constant dense<124> : tensor<i32>
          %v1757 = stablehlo.broadcast_in_dim %v1755, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1758 = stablehlo.compare GE, %v1612, %v1757 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1759 = stablehlo.broadcast_in_dim %v1756, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1760 = stablehlo.compare LT, %v1612, %v1759 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1761 = stablehlo.and %v1758, %v1760 : tensor<99xi1>
          %v1762 = stablehlo.broadcast_in_dim %v1755, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1763 = stablehlo.subtract %v1612, %v1762 : tensor<99xi32>
          %v1764 = "stablehlo.gather"(%v1754, %v1763) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 10>}> : (tensor<124x10xf32>, tensor<99xi32>) -> tensor<99x10xf32>
          %v1765 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1766 = stablehlo.broadcast_in_dim %v1765, dims = [] : (tensor<f32>) -> tensor<99x10xf32>
          %v1767 = stablehlo.broadcast_in_dim %v1761, dims = [0] : (tensor<99xi1>) -> tensor<99x10xi1>
          %v1768 = stablehlo.select %v1767, %v1764, %v1766 : (tensor<99x10xi1>, tensor<99x10xf32>, tensor<99x10xf32>) -> tensor<99x10xf32>
          %v1769 = "stablehlo.all_to_all"(%v1738) <{channel_handle = #stablehlo.channel_handle<handle = 55, type = 1>, replica_groups = #over_expert, concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<124x12xf32>) -> tensor<124x12xf32>
          %v1770 = stablehlo.constant dense<0> : tensor<i32>
          %v1771 = stablehlo.constant dense<124> : tensor<i32>
          %v1772 = stablehlo.broadcast_in_dim %v1770, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1773 = stablehlo.compare GE, %v1612, %v1772 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1774 = stablehlo.broadcast_in_dim %v1771, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1775 = stablehlo.compare LT, %v1612, %v1774 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1776 = stablehlo.and %v1773, %v1775 : tensor<99xi1>
          %v1777 = stablehlo.broadcast_in_dim %v1770, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1778 = stablehlo.subtract %v1612, %v1777 : tensor<99xi32>
          %v1779 = "stablehlo.gather"(%v1769, %v1778) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 12>}> : (tensor<124x12xf32>, tensor<99xi32>) -> tensor<99x12xf32>
          %v1780 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
          %v1781 = stablehlo.broadcast_in_dim %v1780, dims = [] : (tensor<f32>) -> tensor<99x12xf32>
          %v1782 = stablehlo.broadcast_in_dim %v1776, dims = [0] : (tensor<99xi1>) -> tensor<99x12xi1>
          %v1783 = stablehlo.select %v1782, %v1779, %v1781 : (tensor<99x12xi1>, tensor<99x12xf32>, tensor<99x12xf32>) -> tensor<99x12xf32>
          %v1784 = stablehlo.broadcast_in_dim %v122, dims = [] : (tensor<i32>) -> tensor<99xi32>
          %v1785 = stablehlo.compare GE, %v1612, %v1784 : (tensor<99xi32>, tensor<99xi32>) -> tensor<99xi1>
          %v1786 = stablehlo.select %v1785, %v1753, %v1596 : (tensor<99xi1>, tensor<99xf32>, tensor<99xf32>) -> tensor<99xf32>
          %v1787 = stablehlo.custom_call @palmc_cpu_v1(%v1734, %v1595) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,10,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,10,1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[120,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<4x12x10xf32>, tensor<4x12x10xf32>) -> (tensor<4x12x10xf32>)
          %v1788 = stablehlo.custom_call @palmc_cpu_v1(%v1739, %v1599) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4,12,20],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,20,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,20,1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[240,20,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<4x12x20xf32>, tensor<4x12x20xf32>) -> (tensor<4x12x20xf32>)
          %v1789 = stablehlo.custom_call @palmc_cpu_v1(%v1612, %v1768, %v1597) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]}},{\"map\":[\"select\",[2,3,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<99xi32>, tensor<99x10xf32>, tensor<99x10xf32>) -> (tensor<99x10xf32>)
          %v1790 = stablehlo.custom_call @palmc_cpu_v1(%v1612, %v1783, %v1598) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[99,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"i32\",\"start\":0,\"strides\":[1,0]}},{\"constant\":[0,\"i32\"]},{\"map\":[{\"compare\":\"ge\"},[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"map\":[\"select\",[2,3,4]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<99xi32>, tensor<99x12xf32>, tensor<99x12xf32>) -> (tensor<99x12xf32>)
          %v1791 = stablehlo.constant dense<1> : tensor<i32>
          %v1792 = stablehlo.add %v1593, %v1791 : tensor<i32>
          stablehlo.return %v1792, %v1594, %v1787, %v1786, %v1789, %v1790, %v1788 : tensor<i32>, tensor<i32>, tensor<4x12x10xf32>, tensor<99xf32>, tensor<99x10xf32>, tensor<99x12xf32>, tensor<4x12x20xf32>
        }
        %v1801 = stablehlo.reshape %v1796 : (tensor<99xf32>) -> tensor<3x11x3xf32>
        %v1802 = stablehlo.reshape %v1797 : (tensor<99x10xf32>) -> tensor<3x11x3x10xf32>
        %v1803 = stablehlo.reshape %v1798 : (tensor<99x12xf32>) -> tensor<3x11x3x12xf32>
        %v1804 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1805 = stablehlo.constant dense<0> : tensor<i32>
        %v1806 = stablehlo.constant dense<5> : tensor<i32>
        %v1807 = stablehlo.partition_id : tensor<ui32>
        %v1808 = stablehlo.convert %v1807 : (tensor<ui32>) -> tensor<i32>
        %v1809 = stablehlo.constant dense<1> : tensor<i32>
        %v1810 = stablehlo.divide %v1808, %v1809 : tensor<i32>
        %v1811 = stablehlo.constant dense<2> : tensor<i32>
        %v1812 = stablehlo.remainder %v1810, %v1811 : tensor<i32>
        %v1813 = stablehlo.constant dense<3> : tensor<i32>
        %v1814 = stablehlo.multiply %v1812, %v1813 : tensor<i32>
        %v1815 = stablehlo.add %v1805, %v1814 : tensor<i32>
        %v1816 = stablehlo.constant dense<3> : tensor<i32>
        %v1817 = stablehlo.add %v1815, %v1816 : tensor<i32>
        %v1818 = stablehlo.minimum %v1806, %v1817 : tensor<i32>
        %v1819 = stablehlo.broadcast_in_dim %v1815, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1820 = stablehlo.add %v1804, %v1819 : tensor<3xi32>
        %v1821 = stablehlo.broadcast_in_dim %v1818, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1822 = stablehlo.compare LT, %v1820, %v1821 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v1823 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1824 = stablehlo.broadcast_in_dim %v1823, dims = [] : (tensor<f32>) -> tensor<3x11x3x10xf32>
        %v1825 = stablehlo.broadcast_in_dim %v1822, dims = [0] : (tensor<3xi1>) -> tensor<3x11x3x10xi1>
        %v1826 = stablehlo.select %v1825, %v1802, %v1824 : (tensor<3x11x3x10xi1>, tensor<3x11x3x10xf32>, tensor<3x11x3x10xf32>) -> tensor<3x11x3x10xf32>
        %v1827 = stablehlo.constant dense<0> : tensor<i32>
        %v1828 = stablehlo.constant dense<7> : tensor<i32>
        %v1829 = stablehlo.broadcast_in_dim %v1827, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v1830 = stablehlo.subtract %v1290, %v1829 : tensor<3x11x3xi32>
        %v1831 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1832 = stablehlo.broadcast_in_dim %v1831, dims = [] : (tensor<f32>) -> tensor<7x10xf32>
        %v1836 = "stablehlo.scatter"(%v1832, %v1830, %v1826) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [3], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 3>}> ({ ^bb0(%v1833: tensor<f32>, %v1834: tensor<f32>): %v1835 = stablehlo.add %v1833, %v1834 : tensor<f32> stablehlo.return %v1835 : tensor<f32> }) : (tensor<7x10xf32>, tensor<3x11x3xi32>, tensor<3x11x3x10xf32>) -> tensor<7x10xf32>
        %v1837 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1838 = stablehlo.reduce(%v1803 init: %v1837) applies stablehlo.add across dimensions = [2] : (tensor<3x11x3x12xf32>, tensor<f32>) -> tensor<3x11x12xf32>
        %v1839 = stablehlo.broadcast_in_dim %v1315, dims = [0, 1] : (tensor<3x11xf32>) -> tensor<3x11x3xf32>
        %v1840 = stablehlo.divide %v1801, %v1839 : tensor<3x11x3xf32>
        %v1841 = stablehlo.multiply %v1801, %v1317 : tensor<3x11x3xf32>
        %v1842 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1843 = stablehlo.reduce(%v1841 init: %v1842) applies stablehlo.add across dimensions = [2] : (tensor<3x11x3xf32>, tensor<f32>) -> tensor<3x11xf32>
        %v1844 = stablehlo.divide %v1843, %v1315 : tensor<3x11xf32>
        %v1845 = stablehlo.negate %v1844 : tensor<3x11xf32>
        %v1846 = stablehlo.broadcast_in_dim %v1845, dims = [0, 1] : (tensor<3x11xf32>) -> tensor<3x11x3xf32>
        %v1847 = stablehlo.add %v1840, %v1846 : tensor<3x11x3xf32>
        %v1848 = stablehlo.constant dense<0> : tensor<i32>
        %v1849 = stablehlo.constant dense<7> : tensor<i32>
        %v1850 = stablehlo.broadcast_in_dim %v1848, dims = [] : (tensor<i32>) -> tensor<3x11x3xi32>
        %v1851 = stablehlo.subtract %v1268, %v1850 : tensor<3x11x3xi32>
        %v1852 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1853 = stablehlo.broadcast_in_dim %v1852, dims = [] : (tensor<f32>) -> tensor<7x3x11xf32>
        %v1854 = stablehlo.transpose %v1853, dims = [1, 2, 0] : (tensor<7x3x11xf32>) -> tensor<3x11x7xf32>
        %v1858 = "stablehlo.scatter"(%v1854, %v1851, %v1847) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>}> ({ ^bb0(%v1855: tensor<f32>, %v1856: tensor<f32>): %v1857 = stablehlo.add %v1855, %v1856 : tensor<f32> stablehlo.return %v1857 : tensor<f32> }) : (tensor<3x11x7xf32>, tensor<3x11x3xi32>, tensor<3x11x3xf32>) -> tensor<3x11x7xf32>
        %v1859 = stablehlo.custom_call @palmc_cpu_v1(%v124, %v1005) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]}},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[0,1,2]]}],\"stores\":[{\"node\":3,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11xi1>, tensor<1x7x3x11xf32>) -> (tensor<7x3x11xf32>)
        %v1860 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1861 = stablehlo.constant dense<0> : tensor<i32>
        %v1862 = stablehlo.constant dense<5> : tensor<i32>
        %v1863 = stablehlo.partition_id : tensor<ui32>
        %v1864 = stablehlo.convert %v1863 : (tensor<ui32>) -> tensor<i32>
        %v1865 = stablehlo.constant dense<1> : tensor<i32>
        %v1866 = stablehlo.divide %v1864, %v1865 : tensor<i32>
        %v1867 = stablehlo.constant dense<2> : tensor<i32>
        %v1868 = stablehlo.remainder %v1866, %v1867 : tensor<i32>
        %v1869 = stablehlo.constant dense<3> : tensor<i32>
        %v1870 = stablehlo.multiply %v1868, %v1869 : tensor<i32>
        %v1871 = stablehlo.add %v1861, %v1870 : tensor<i32>
        %v1872 = stablehlo.constant dense<3> : tensor<i32>
        %v1873 = stablehlo.add %v1871, %v1872 : tensor<i32>
        %v1874 = stablehlo.minimum %v1862, %v1873 : tensor<i32>
        %v1875 = stablehlo.broadcast_in_dim %v1871, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1876 = stablehlo.add %v1860, %v1875 : tensor<3xi32>
        %v1877 = stablehlo.broadcast_in_dim %v1874, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1878 = stablehlo.compare LT, %v1876, %v1877 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v1879 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1880 = stablehlo.broadcast_in_dim %v1879, dims = [] : (tensor<f32>) -> tensor<7x3x11xf32>
        %v1881 = stablehlo.broadcast_in_dim %v1878, dims = [1] : (tensor<3xi1>) -> tensor<7x3x11xi1>
        %v1882 = stablehlo.select %v1881, %v1859, %v1880 : (tensor<7x3x11xi1>, tensor<7x3x11xf32>, tensor<7x3x11xf32>) -> tensor<7x3x11xf32>
        %v1883 = stablehlo.custom_call @palmc_cpu_v1(%v1882) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<7x3x11xf32>) -> (tensor<7xf32>)
        %v1884 = stablehlo.reshape %v1883 : (tensor<7xf32>) -> tensor<1x7xf32>
        %v1885 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1886 = stablehlo.pad %v1884, %v1885, low = [0, 0], high = [0, 1], interior = [0, 0] : (tensor<1x7xf32>, tensor<f32>) -> tensor<1x8xf32>
        %v1887 = stablehlo.reshape %v1886 : (tensor<1x8xf32>) -> tensor<8xf32>
        %v1891 = "stablehlo.reduce_scatter"(%v1887) <{channel_handle = #stablehlo.channel_handle<handle = 56, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v1888: tensor<f32>, %v1889: tensor<f32>): %v1890 = stablehlo.add %v1888, %v1889 : tensor<f32> stablehlo.return %v1890 : tensor<f32> }) : (tensor<8xf32>) -> tensor<4xf32>
        %v1893, %v1894 = stablehlo.custom_call @palmc_cpu_v1(%v1892, %v1021, %v1019, %v1891, %v199, %v1259) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]}},{\"map\":[\"div\",[2,3]]},{\"map\":[\"mul\",[1,4]]},{\"map\":[\"add\",[0,5]]},{\"map\":[\"div\",[6,3]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"mul\",[8,2]]}],\"stores\":[{\"node\":7,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":7,\"last\":0,\"stride\":4}],\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>, dense<[0]> : tensor<1xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x4xf32>, tensor<4xf32>, tensor<f32>, tensor<4xf32>, tensor<f32>, tensor<i32>) -> (tensor<4xf32>, tensor<1x4xf32>)
        %v1895 = stablehlo.reshape %v1894 : (tensor<1x4xf32>) -> tensor<4xf32>
        %v1896 = "stablehlo.all_gather"(%v1893) <{channel_handle = #stablehlo.channel_handle<handle = 57, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4xf32>) -> tensor<8xf32>
        %v1897 = stablehlo.reshape %v1896 : (tensor<8xf32>) -> tensor<1x8xf32>
        %v1898 = stablehlo.slice %v1897 [0:1, 0:7] : (tensor<1x8xf32>) -> tensor<1x7xf32>
        %v1899 = stablehlo.reshape %v1898 : (tensor<1x7xf32>) -> tensor<7xf32>
        %v1900 = stablehlo.custom_call @palmc_cpu_v1(%v124, %v1896) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"bool\",\"start\":0,\"strides\":[11,1,0]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"constant\":[0,\"f32\"]},{\"map\":[\"select\",[0,1,2]]}],\"stores\":[{\"node\":3,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[0]> : tensor<1xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11xi1>, tensor<8xf32>) -> (tensor<3x11x7xf32>)
        %v1901 = stablehlo.add %v1858, %v1900 : tensor<3x11x7xf32>
        %v1902 = "stablehlo.all_gather"(%v1275) <{channel_handle = #stablehlo.channel_handle<handle = 58, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<4x12xf32>) -> tensor<8x12xf32>
        %v1903 = stablehlo.reshape %v1902 : (tensor<8x12xf32>) -> tensor<1x8x12xf32>
        %v1904 = stablehlo.slice %v1903 [0:1, 0:7, 0:12] : (tensor<1x8x12xf32>) -> tensor<1x7x12xf32>
        %v1905 = stablehlo.reshape %v1904 : (tensor<1x7x12xf32>) -> tensor<7x12xf32>
        %v1906 = stablehlo.custom_call @palmc_cpu_v1(%v1901, %v998, %v1003, %v1004) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,7],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"map\":[\"div\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[77,7,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"map\":[\"sub\",[3,4]]},{\"map\":[\"exp\",[5]]},{\"map\":[\"div\",[6,1]]},{\"map\":[\"mul\",[0,7]]},{\"reduce\":[\"sum\",8]},{\"map\":[\"div\",[9,1]]},{\"map\":[\"neg\",[10]]},{\"map\":[\"add\",[2,11]]},{\"map\":[\"mul\",[12,6]]}],\"stores\":[{\"node\":13,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,33]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x7xf32>, tensor<1x3x11xf32>, tensor<1x3x11x7xf32>, tensor<1x3x11xf32>) -> (tensor<7x3x11xf32>)
        %v1907 = stablehlo.custom_call @palmc_cpu_v1(%v1906, %v1902) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,7],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0,33]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,12]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<7x3x11xf32>, tensor<8x12xf32>) -> (tensor<3x11x12xf32>)
        %v1908 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1909 = stablehlo.constant dense<0> : tensor<i32>
        %v1910 = stablehlo.constant dense<5> : tensor<i32>
        %v1911 = stablehlo.partition_id : tensor<ui32>
        %v1912 = stablehlo.convert %v1911 : (tensor<ui32>) -> tensor<i32>
        %v1913 = stablehlo.constant dense<1> : tensor<i32>
        %v1914 = stablehlo.divide %v1912, %v1913 : tensor<i32>
        %v1915 = stablehlo.constant dense<2> : tensor<i32>
        %v1916 = stablehlo.remainder %v1914, %v1915 : tensor<i32>
        %v1917 = stablehlo.constant dense<3> : tensor<i32>
        %v1918 = stablehlo.multiply %v1916, %v1917 : tensor<i32>
        %v1919 = stablehlo.add %v1909, %v1918 : tensor<i32>
        %v1920 = stablehlo.constant dense<3> : tensor<i32>
        %v1921 = stablehlo.add %v1919, %v1920 : tensor<i32>
        %v1922 = stablehlo.minimum %v1910, %v1921 : tensor<i32>
        %v1923 = stablehlo.broadcast_in_dim %v1919, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1924 = stablehlo.add %v1908, %v1923 : tensor<3xi32>
        %v1925 = stablehlo.broadcast_in_dim %v1922, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1926 = stablehlo.compare LT, %v1924, %v1925 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v1927 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1928 = stablehlo.broadcast_in_dim %v1927, dims = [] : (tensor<f32>) -> tensor<7x3x11xf32>
        %v1929 = stablehlo.broadcast_in_dim %v1926, dims = [1] : (tensor<3xi1>) -> tensor<7x3x11xi1>
        %v1930 = stablehlo.select %v1929, %v1906, %v1928 : (tensor<7x3x11xi1>, tensor<7x3x11xf32>, tensor<7x3x11xf32>) -> tensor<7x3x11xf32>
        %v1931 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1932 = stablehlo.constant dense<0> : tensor<i32>
        %v1933 = stablehlo.constant dense<5> : tensor<i32>
        %v1934 = stablehlo.partition_id : tensor<ui32>
        %v1935 = stablehlo.convert %v1934 : (tensor<ui32>) -> tensor<i32>
        %v1936 = stablehlo.constant dense<1> : tensor<i32>
        %v1937 = stablehlo.divide %v1935, %v1936 : tensor<i32>
        %v1938 = stablehlo.constant dense<2> : tensor<i32>
        %v1939 = stablehlo.remainder %v1937, %v1938 : tensor<i32>
        %v1940 = stablehlo.constant dense<3> : tensor<i32>
        %v1941 = stablehlo.multiply %v1939, %v1940 : tensor<i32>
        %v1942 = stablehlo.add %v1932, %v1941 : tensor<i32>
        %v1943 = stablehlo.constant dense<3> : tensor<i32>
        %v1944 = stablehlo.add %v1942, %v1943 : tensor<i32>
        %v1945 = stablehlo.minimum %v1933, %v1944 : tensor<i32>
        %v1946 = stablehlo.broadcast_in_dim %v1942, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1947 = stablehlo.add %v1931, %v1946 : tensor<3xi32>
        %v1948 = stablehlo.broadcast_in_dim %v1945, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1949 = stablehlo.compare LT, %v1947, %v1948 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v1950 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1951 = stablehlo.broadcast_in_dim %v1950, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v1952 = stablehlo.broadcast_in_dim %v1949, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v1953 = stablehlo.select %v1952, %v1326, %v1951 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v1954 = stablehlo.custom_call @palmc_cpu_v1(%v1930, %v1953) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[7,12,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[33,0,11,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,132,12]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<7x3x11xf32>, tensor<3x11x12xf32>) -> (tensor<7x12xf32>)
        %v1955 = "stablehlo.all_gather"(%v1274) <{channel_handle = #stablehlo.channel_handle<handle = 59, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v1956 = stablehlo.custom_call @palmc_cpu_v1(%v1257, %v1955) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,10,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<12x10xf32>) -> (tensor<3x11x10xf32>)
        %v1957 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1958 = stablehlo.constant dense<0> : tensor<i32>
        %v1959 = stablehlo.constant dense<5> : tensor<i32>
        %v1960 = stablehlo.partition_id : tensor<ui32>
        %v1961 = stablehlo.convert %v1960 : (tensor<ui32>) -> tensor<i32>
        %v1962 = stablehlo.constant dense<1> : tensor<i32>
        %v1963 = stablehlo.divide %v1961, %v1962 : tensor<i32>
        %v1964 = stablehlo.constant dense<2> : tensor<i32>
        %v1965 = stablehlo.remainder %v1963, %v1964 : tensor<i32>
        %v1966 = stablehlo.constant dense<3> : tensor<i32>
        %v1967 = stablehlo.multiply %v1965, %v1966 : tensor<i32>
        %v1968 = stablehlo.add %v1958, %v1967 : tensor<i32>
        %v1969 = stablehlo.constant dense<3> : tensor<i32>
        %v1970 = stablehlo.add %v1968, %v1969 : tensor<i32>
        %v1971 = stablehlo.minimum %v1959, %v1970 : tensor<i32>
        %v1972 = stablehlo.broadcast_in_dim %v1968, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1973 = stablehlo.add %v1957, %v1972 : tensor<3xi32>
        %v1974 = stablehlo.broadcast_in_dim %v1971, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1975 = stablehlo.compare LT, %v1973, %v1974 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v1976 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v1977 = stablehlo.broadcast_in_dim %v1976, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v1978 = stablehlo.broadcast_in_dim %v1975, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v1979 = stablehlo.select %v1978, %v1257, %v1977 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v1980, %v1981 = stablehlo.custom_call @palmc_cpu_v1(%v1956, %v997) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"mul\",[3,1]]},{\"map\":[\"mul\",[3,0]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"sub\",[6,1]]},{\"map\":[\"mul\",[1,7]]},{\"map\":[\"mul\",[5,8]]},{\"map\":[\"add\",[4,9]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false},{\"node\":10,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<1x3x11x10xf32>) -> (tensor<3x11x10xf32>, tensor<3x11x10xf32>)
        %v1982 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v1983 = stablehlo.constant dense<0> : tensor<i32>
        %v1984 = stablehlo.constant dense<5> : tensor<i32>
        %v1985 = stablehlo.partition_id : tensor<ui32>
        %v1986 = stablehlo.convert %v1985 : (tensor<ui32>) -> tensor<i32>
        %v1987 = stablehlo.constant dense<1> : tensor<i32>
        %v1988 = stablehlo.divide %v1986, %v1987 : tensor<i32>
        %v1989 = stablehlo.constant dense<2> : tensor<i32>
        %v1990 = stablehlo.remainder %v1988, %v1989 : tensor<i32>
        %v1991 = stablehlo.constant dense<3> : tensor<i32>
        %v1992 = stablehlo.multiply %v1990, %v1991 : tensor<i32>
        %v1993 = stablehlo.add %v1983, %v1992 : tensor<i32>
        %v1994 = stablehlo.constant dense<3> : tensor<i32>
        %v1995 = stablehlo.add %v1993, %v1994 : tensor<i32>
        %v1996 = stablehlo.minimum %v1984, %v1995 : tensor<i32>
        %v1997 = stablehlo.broadcast_in_dim %v1993, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v1998 = stablehlo.add %v1982, %v1997 : tensor<3xi32>
        %v1999 = stablehlo.broadcast_in_dim %v1996, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2000 = stablehlo.compare LT, %v1998, %v1999 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2001 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2002 = stablehlo.broadcast_in_dim %v2001, dims = [] : (tensor<f32>) -> tensor<3x11x10xf32>
        %v2003 = stablehlo.broadcast_in_dim %v2000, dims = [0] : (tensor<3xi1>) -> tensor<3x11x10xi1>
        %v2004 = stablehlo.select %v2003, %v1980, %v2002 : (tensor<3x11x10xi1>, tensor<3x11x10xf32>, tensor<3x11x10xf32>) -> tensor<3x11x10xf32>
        %v2005 = stablehlo.custom_call @palmc_cpu_v1(%v1979, %v2004) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,10,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,110,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x10xf32>) -> (tensor<12x10xf32>)
        %v2006 = "stablehlo.all_gather"(%v1273) <{channel_handle = #stablehlo.channel_handle<handle = 60, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v2007 = stablehlo.custom_call @palmc_cpu_v1(%v1981, %v2006) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,10],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<12x10xf32>) -> (tensor<3x11x12xf32>)
        %v2008 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2009 = stablehlo.constant dense<0> : tensor<i32>
        %v2010 = stablehlo.constant dense<5> : tensor<i32>
        %v2011 = stablehlo.partition_id : tensor<ui32>
        %v2012 = stablehlo.convert %v2011 : (tensor<ui32>) -> tensor<i32>
        %v2013 = stablehlo.constant dense<1> : tensor<i32>
        %v2014 = stablehlo.divide %v2012, %v2013 : tensor<i32>
        %v2015 = stablehlo.constant dense<2> : tensor<i32>
        %v2016 = stablehlo.remainder %v2014, %v2015 : tensor<i32>
        %v2017 = stablehlo.constant dense<3> : tensor<i32>
        %v2018 = stablehlo.multiply %v2016, %v2017 : tensor<i32>
        %v2019 = stablehlo.add %v2009, %v2018 : tensor<i32>
        %v2020 = stablehlo.constant dense<3> : tensor<i32>
        %v2021 = stablehlo.add %v2019, %v2020 : tensor<i32>
        %v2022 = stablehlo.minimum %v2010, %v2021 : tensor<i32>
        %v2023 = stablehlo.broadcast_in_dim %v2019, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2024 = stablehlo.add %v2008, %v2023 : tensor<3xi32>
        %v2025 = stablehlo.broadcast_in_dim %v2022, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2026 = stablehlo.compare LT, %v2024, %v2025 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2027 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2028 = stablehlo.broadcast_in_dim %v2027, dims = [] : (tensor<f32>) -> tensor<3x11x10xf32>
        %v2029 = stablehlo.broadcast_in_dim %v2026, dims = [0] : (tensor<3xi1>) -> tensor<3x11x10xi1>
        %v2030 = stablehlo.select %v2029, %v1981, %v2028 : (tensor<3x11x10xi1>, tensor<3x11x10xf32>, tensor<3x11x10xf32>) -> tensor<3x11x10xf32>
        %v2031 = stablehlo.custom_call @palmc_cpu_v1(%v1953, %v2030) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,10,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,110,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x10xf32>) -> (tensor<12x10xf32>)
        %v2032, %v2033 = stablehlo.custom_call @palmc_cpu_v1(%v1907, %v2007, %v1838, %v991, %v1001, %v1002, %v1257, %v10) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[2,3]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[5,6]]},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[8,9]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[10,11]]},{\"map\":[\"rsqrt\",[12]]},{\"map\":[\"mul\",[7,13]]},{\"map\":[\"mul\",[4,14]]},{\"load\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":9,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[4,17]]},{\"map\":[\"mul\",[18,13]]},{\"map\":[\"add\",[16,19]]},{\"map\":[\"mul\",[18,7]]},{\"reduce\":[\"sum\",21]},{\"map\":[\"div\",[13,12]]},{\"constant\":[3204448256,\"f32\"]},{\"map\":[\"mul\",[23,24]]},{\"map\":[\"mul\",[22,25]]},{\"map\":[\"div\",[26,9]]},{\"map\":[\"mul\",[27,7]]},{\"map\":[\"add\",[20,28]]},{\"map\":[\"add\",[29,28]]}],\"stores\":[{\"node\":15,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false},{\"node\":30,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 1, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>, tensor<3x11x12xf32>, tensor<1x12xf32>) -> (tensor<3x11x12xf32>, tensor<3x11x12xf32>)
        %v2034 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2035 = stablehlo.constant dense<0> : tensor<i32>
        %v2036 = stablehlo.constant dense<5> : tensor<i32>
        %v2037 = stablehlo.partition_id : tensor<ui32>
        %v2038 = stablehlo.convert %v2037 : (tensor<ui32>) -> tensor<i32>
        %v2039 = stablehlo.constant dense<1> : tensor<i32>
        %v2040 = stablehlo.divide %v2038, %v2039 : tensor<i32>
        %v2041 = stablehlo.constant dense<2> : tensor<i32>
        %v2042 = stablehlo.remainder %v2040, %v2041 : tensor<i32>
        %v2043 = stablehlo.constant dense<3> : tensor<i32>
        %v2044 = stablehlo.multiply %v2042, %v2043 : tensor<i32>
        %v2045 = stablehlo.add %v2035, %v2044 : tensor<i32>
        %v2046 = stablehlo.constant dense<3> : tensor<i32>
        %v2047 = stablehlo.add %v2045, %v2046 : tensor<i32>
        %v2048 = stablehlo.minimum %v2036, %v2047 : tensor<i32>
        %v2049 = stablehlo.broadcast_in_dim %v2045, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2050 = stablehlo.add %v2034, %v2049 : tensor<3xi32>
        %v2051 = stablehlo.broadcast_in_dim %v2048, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2052 = stablehlo.compare LT, %v2050, %v2051 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2053 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2054 = stablehlo.broadcast_in_dim %v2053, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2055 = stablehlo.broadcast_in_dim %v2052, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2056 = stablehlo.select %v2055, %v2032, %v2054 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2057 = "stablehlo.all_gather"(%v1271) <{channel_handle = #stablehlo.channel_handle<handle = 61, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x2x4xf32>) -> tensor<12x2x4xf32>
        %v2058 = stablehlo.custom_call @palmc_cpu_v1(%v2033, %v2057) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,4,1,8]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11x12xf32>, tensor<12x2x4xf32>) -> (tensor<3x11x2x4xf32>)
        %v2059 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2060 = stablehlo.constant dense<0> : tensor<i32>
        %v2061 = stablehlo.constant dense<5> : tensor<i32>
        %v2062 = stablehlo.partition_id : tensor<ui32>
        %v2063 = stablehlo.convert %v2062 : (tensor<ui32>) -> tensor<i32>
        %v2064 = stablehlo.constant dense<1> : tensor<i32>
        %v2065 = stablehlo.divide %v2063, %v2064 : tensor<i32>
        %v2066 = stablehlo.constant dense<2> : tensor<i32>
        %v2067 = stablehlo.remainder %v2065, %v2066 : tensor<i32>
        %v2068 = stablehlo.constant dense<3> : tensor<i32>
        %v2069 = stablehlo.multiply %v2067, %v2068 : tensor<i32>
        %v2070 = stablehlo.add %v2060, %v2069 : tensor<i32>
        %v2071 = stablehlo.constant dense<3> : tensor<i32>
        %v2072 = stablehlo.add %v2070, %v2071 : tensor<i32>
        %v2073 = stablehlo.minimum %v2061, %v2072 : tensor<i32>
        %v2074 = stablehlo.broadcast_in_dim %v2070, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2075 = stablehlo.add %v2059, %v2074 : tensor<3xi32>
        %v2076 = stablehlo.broadcast_in_dim %v2073, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2077 = stablehlo.compare LT, %v2075, %v2076 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2078 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2079 = stablehlo.broadcast_in_dim %v2078, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2080 = stablehlo.broadcast_in_dim %v2077, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2081 = stablehlo.select %v2080, %v2033, %v2079 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2082, %v2083, %v2084 = stablehlo.custom_call @palmc_cpu_v1(%v2058, %v995, %v996, %v9) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1,0]}},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,0]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"map\":[\"mul\",[0,4]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"map\":[\"mul\",[6,4]]},{\"map\":[\"mul\",[6,0]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false},{\"node\":7,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>)
        %v2085 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2086 = stablehlo.constant dense<0> : tensor<i32>
        %v2087 = stablehlo.constant dense<5> : tensor<i32>
        %v2088 = stablehlo.partition_id : tensor<ui32>
        %v2089 = stablehlo.convert %v2088 : (tensor<ui32>) -> tensor<i32>
        %v2090 = stablehlo.constant dense<1> : tensor<i32>
        %v2091 = stablehlo.divide %v2089, %v2090 : tensor<i32>
        %v2092 = stablehlo.constant dense<2> : tensor<i32>
        %v2093 = stablehlo.remainder %v2091, %v2092 : tensor<i32>
        %v2094 = stablehlo.constant dense<3> : tensor<i32>
        %v2095 = stablehlo.multiply %v2093, %v2094 : tensor<i32>
        %v2096 = stablehlo.add %v2086, %v2095 : tensor<i32>
        %v2097 = stablehlo.constant dense<3> : tensor<i32>
        %v2098 = stablehlo.add %v2096, %v2097 : tensor<i32>
        %v2099 = stablehlo.minimum %v2087, %v2098 : tensor<i32>
        %v2100 = stablehlo.broadcast_in_dim %v2096, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2101 = stablehlo.add %v2085, %v2100 : tensor<3xi32>
        %v2102 = stablehlo.broadcast_in_dim %v2099, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2103 = stablehlo.compare LT, %v2101, %v2102 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2104 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2105 = stablehlo.broadcast_in_dim %v2104, dims = [] : (tensor<f32>) -> tensor<3x11x2x4xf32>
        %v2106 = stablehlo.broadcast_in_dim %v2103, dims = [0] : (tensor<3xi1>) -> tensor<3x11x2x4xi1>
        %v2107 = stablehlo.select %v2106, %v2082, %v2105 : (tensor<3x11x2x4xi1>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v2108 = stablehlo.custom_call @palmc_cpu_v1(%v2081, %v2107) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,2,4,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1,2],\"depth\":[3,4],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,4,1,88,8]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[8,4,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x2x4xf32>) -> (tensor<12x2x4xf32>)
        %v2109 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2110 = stablehlo.reduce(%v2084 init: %v2109) applies stablehlo.add across dimensions = [3] : (tensor<3x11x2x4xf32>, tensor<f32>) -> tensor<3x11x2xf32>
        %v2111, %v2112 = stablehlo.custom_call @palmc_cpu_v1(%v2110, %v996, %v9) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"sub\",[5,4]]},{\"map\":[\"mul\",[4,6]]},{\"map\":[\"mul\",[0,7]]},{\"map\":[\"neg\",[8]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x2xf32>, tensor<1x3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2xf32>, tensor<3x11x2xf32>)
        %v2113 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2114 = stablehlo.constant dense<0> : tensor<i32>
        %v2115 = stablehlo.constant dense<5> : tensor<i32>
        %v2116 = stablehlo.partition_id : tensor<ui32>
        %v2117 = stablehlo.convert %v2116 : (tensor<ui32>) -> tensor<i32>
        %v2118 = stablehlo.constant dense<1> : tensor<i32>
        %v2119 = stablehlo.divide %v2117, %v2118 : tensor<i32>
        %v2120 = stablehlo.constant dense<2> : tensor<i32>
        %v2121 = stablehlo.remainder %v2119, %v2120 : tensor<i32>
        %v2122 = stablehlo.constant dense<3> : tensor<i32>
        %v2123 = stablehlo.multiply %v2121, %v2122 : tensor<i32>
        %v2124 = stablehlo.add %v2114, %v2123 : tensor<i32>
        %v2125 = stablehlo.constant dense<3> : tensor<i32>
        %v2126 = stablehlo.add %v2124, %v2125 : tensor<i32>
        %v2127 = stablehlo.minimum %v2115, %v2126 : tensor<i32>
        %v2128 = stablehlo.broadcast_in_dim %v2124, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2129 = stablehlo.add %v2113, %v2128 : tensor<3xi32>
        %v2130 = stablehlo.broadcast_in_dim %v2127, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2131 = stablehlo.compare LT, %v2129, %v2130 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2132 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2133 = stablehlo.broadcast_in_dim %v2132, dims = [] : (tensor<f32>) -> tensor<3x11x2xf32>
        %v2134 = stablehlo.broadcast_in_dim %v2131, dims = [0] : (tensor<3xi1>) -> tensor<3x11x2xi1>
        %v2135 = stablehlo.select %v2134, %v2112, %v2133 : (tensor<3x11x2xi1>, tensor<3x11x2xf32>, tensor<3x11x2xf32>) -> tensor<3x11x2xf32>
        %v2136, %v2137, %v2138 = stablehlo.custom_call @palmc_cpu_v1(%v993, %v994, %v24, %v25, %v992, %v995, %v996, %v2083, %v2111) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[3,2,11,11,4],\"heads\":[0,1],\"queries\":[2],\"keys\":[3],\"over\":[4],\"features\":[4],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"key\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"value\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"query_places\":{\"position\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]},\"document\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]}},\"key_places\":{\"position\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]},\"document\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]}},\"output\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":9,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,1,2,0,0]},\"gradients\":{\"output\":{\"buffer\":10,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":11,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,1,2,0,0]},\"query\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"key\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"value\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]}}}}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<3x11xi32>, tensor<3x11xi32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2xf32>) -> (tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>)
        %v2139 = "stablehlo.all_gather"(%v1270) <{channel_handle = #stablehlo.channel_handle<handle = 62, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x24xf32>) -> tensor<12x24xf32>
        %v2140 = stablehlo.custom_call @palmc_cpu_v1(%v2136, %v2137, %v2138) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,24,4,1]},\"sums\":false},{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":8,\"strides\":[264,24,4,1]},\"sums\":false},{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":16,\"strides\":[264,24,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>) -> (tensor<3x11x24xf32>)
        %v2141 = stablehlo.custom_call @palmc_cpu_v1(%v2140, %v2139) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,24],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,24,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,24,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x24xf32>, tensor<12x24xf32>) -> (tensor<3x11x12xf32>)
        %v2142 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2143 = stablehlo.constant dense<0> : tensor<i32>
        %v2144 = stablehlo.constant dense<5> : tensor<i32>
        %v2145 = stablehlo.partition_id : tensor<ui32>
        %v2146 = stablehlo.convert %v2145 : (tensor<ui32>) -> tensor<i32>
        %v2147 = stablehlo.constant dense<1> : tensor<i32>
        %v2148 = stablehlo.divide %v2146, %v2147 : tensor<i32>
        %v2149 = stablehlo.constant dense<2> : tensor<i32>
        %v2150 = stablehlo.remainder %v2148, %v2149 : tensor<i32>
        %v2151 = stablehlo.constant dense<3> : tensor<i32>
        %v2152 = stablehlo.multiply %v2150, %v2151 : tensor<i32>
        %v2153 = stablehlo.add %v2143, %v2152 : tensor<i32>
        %v2154 = stablehlo.constant dense<3> : tensor<i32>
        %v2155 = stablehlo.add %v2153, %v2154 : tensor<i32>
        %v2156 = stablehlo.minimum %v2144, %v2155 : tensor<i32>
        %v2157 = stablehlo.broadcast_in_dim %v2153, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2158 = stablehlo.add %v2142, %v2157 : tensor<3xi32>
        %v2159 = stablehlo.broadcast_in_dim %v2156, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2160 = stablehlo.compare LT, %v2158, %v2159 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2161 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2162 = stablehlo.broadcast_in_dim %v2161, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2163 = stablehlo.broadcast_in_dim %v2160, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2164 = stablehlo.select %v2163, %v1260, %v2162 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2165 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2166 = stablehlo.constant dense<0> : tensor<i32>
        %v2167 = stablehlo.constant dense<5> : tensor<i32>
        %v2168 = stablehlo.partition_id : tensor<ui32>
        %v2169 = stablehlo.convert %v2168 : (tensor<ui32>) -> tensor<i32>
        %v2170 = stablehlo.constant dense<1> : tensor<i32>
        %v2171 = stablehlo.divide %v2169, %v2170 : tensor<i32>
        %v2172 = stablehlo.constant dense<2> : tensor<i32>
        %v2173 = stablehlo.remainder %v2171, %v2172 : tensor<i32>
        %v2174 = stablehlo.constant dense<3> : tensor<i32>
        %v2175 = stablehlo.multiply %v2173, %v2174 : tensor<i32>
        %v2176 = stablehlo.add %v2166, %v2175 : tensor<i32>
        %v2177 = stablehlo.constant dense<3> : tensor<i32>
        %v2178 = stablehlo.add %v2176, %v2177 : tensor<i32>
        %v2179 = stablehlo.minimum %v2167, %v2178 : tensor<i32>
        %v2180 = stablehlo.broadcast_in_dim %v2176, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2181 = stablehlo.add %v2165, %v2180 : tensor<3xi32>
        %v2182 = stablehlo.broadcast_in_dim %v2179, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2183 = stablehlo.compare LT, %v2181, %v2182 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2184 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2185 = stablehlo.broadcast_in_dim %v2184, dims = [] : (tensor<f32>) -> tensor<3x11x24xf32>
        %v2186 = stablehlo.broadcast_in_dim %v2183, dims = [0] : (tensor<3xi1>) -> tensor<3x11x24xi1>
        %v2187 = stablehlo.select %v2186, %v2140, %v2185 : (tensor<3x11x24xi1>, tensor<3x11x24xf32>, tensor<3x11x24xf32>) -> tensor<3x11x24xf32>
        %v2188 = stablehlo.custom_call @palmc_cpu_v1(%v2164, %v2187) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,24,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,264,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[24,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x24xf32>) -> (tensor<12x24xf32>)
        %v2192 = "stablehlo.reduce_scatter"(%v2188) <{channel_handle = #stablehlo.channel_handle<handle = 63, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2189: tensor<f32>, %v2190: tensor<f32>): %v2191 = stablehlo.add %v2189, %v2190 : tensor<f32> stablehlo.return %v2191 : tensor<f32> }) : (tensor<12x24xf32>) -> tensor<6x24xf32>
        %v2196 = "stablehlo.reduce_scatter"(%v2108) <{channel_handle = #stablehlo.channel_handle<handle = 64, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2193: tensor<f32>, %v2194: tensor<f32>): %v2195 = stablehlo.add %v2193, %v2194 : tensor<f32> stablehlo.return %v2195 : tensor<f32> }) : (tensor<12x2x4xf32>) -> tensor<6x2x4xf32>
        %v2200 = "stablehlo.reduce_scatter"(%v2031) <{channel_handle = #stablehlo.channel_handle<handle = 65, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2197: tensor<f32>, %v2198: tensor<f32>): %v2199 = stablehlo.add %v2197, %v2198 : tensor<f32> stablehlo.return %v2199 : tensor<f32> }) : (tensor<12x10xf32>) -> tensor<6x10xf32>
        %v2204 = "stablehlo.reduce_scatter"(%v2005) <{channel_handle = #stablehlo.channel_handle<handle = 66, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2201: tensor<f32>, %v2202: tensor<f32>): %v2203 = stablehlo.add %v2201, %v2202 : tensor<f32> stablehlo.return %v2203 : tensor<f32> }) : (tensor<12x10xf32>) -> tensor<6x10xf32>
        %v2205 = stablehlo.reshape %v1954 : (tensor<7x12xf32>) -> tensor<1x7x12xf32>
        %v2206 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2207 = stablehlo.pad %v2205, %v2206, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x7x12xf32>, tensor<f32>) -> tensor<1x8x12xf32>
        %v2208 = stablehlo.reshape %v2207 : (tensor<1x8x12xf32>) -> tensor<8x12xf32>
        %v2212 = "stablehlo.reduce_scatter"(%v2208) <{channel_handle = #stablehlo.channel_handle<handle = 67, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2209: tensor<f32>, %v2210: tensor<f32>): %v2211 = stablehlo.add %v2209, %v2210 : tensor<f32> stablehlo.return %v2211 : tensor<f32> }) : (tensor<8x12xf32>) -> tensor<4x12xf32>
        %v2213 = stablehlo.reshape %v1836 : (tensor<7x10xf32>) -> tensor<1x7x10xf32>
        %v2214 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2215 = stablehlo.pad %v2213, %v2214, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x7x10xf32>, tensor<f32>) -> tensor<1x8x10xf32>
        %v2216 = stablehlo.reshape %v2215 : (tensor<1x8x10xf32>) -> tensor<8x10xf32>
        %v2220 = "stablehlo.reduce_scatter"(%v2216) <{channel_handle = #stablehlo.channel_handle<handle = 68, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2217: tensor<f32>, %v2218: tensor<f32>): %v2219 = stablehlo.add %v2217, %v2218 : tensor<f32> stablehlo.return %v2219 : tensor<f32> }) : (tensor<8x10xf32>) -> tensor<4x10xf32>
        %v2222 = stablehlo.custom_call @palmc_cpu_v1(%v2221, %v2056, %v1259) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":0,\"stride\":12}],\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x12xf32>, tensor<3x11x12xf32>, tensor<i32>) -> (tensor<1x12xf32>)
        %v2223 = stablehlo.reshape %v2222 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v2225 = stablehlo.custom_call @palmc_cpu_v1(%v2224, %v2135, %v1259) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":0,\"stride\":2}],\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x2xf32>, tensor<3x11x2xf32>, tensor<i32>) -> (tensor<1x2xf32>)
        %v2226 = stablehlo.reshape %v2225 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v2227 = stablehlo.custom_call @palmc_cpu_v1(%v2141, %v2033) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> (tensor<3x11x12xf32>)
        %v2228 = stablehlo.constant dense<1> : tensor<i32>
        %v2229 = stablehlo.add %v1256, %v2228 : tensor<i32>
        %v2231 = stablehlo.reshape %v2192 : (tensor<6x24xf32>) -> tensor<1x6x24xf32>
        %v2233 = stablehlo.reshape %v2196 : (tensor<6x2x4xf32>) -> tensor<1x6x2x4xf32>
        %v2235 = stablehlo.reshape %v2200 : (tensor<6x10xf32>) -> tensor<1x6x10xf32>
        %v2237 = stablehlo.reshape %v2204 : (tensor<6x10xf32>) -> tensor<1x6x10xf32>
        %v2239 = stablehlo.reshape %v2212 : (tensor<4x12xf32>) -> tensor<1x4x12xf32>
        %v2241 = stablehlo.reshape %v1799 : (tensor<4x12x20xf32>) -> tensor<1x4x12x20xf32>
        %v2243 = stablehlo.reshape %v2220 : (tensor<4x10xf32>) -> tensor<1x4x10xf32>
        %v2245 = stablehlo.reshape %v1795 : (tensor<4x12x10xf32>) -> tensor<1x4x12x10xf32>
        stablehlo.return %v2229, %v2227, %v2231, %v2233, %v2225, %v2222, %v2235, %v2237, %v2239, %v1894, %v2241, %v2243, %v2245 : tensor<i32>, tensor<3x11x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x4x12xf32>, tensor<1x4xf32>, tensor<1x4x12x20xf32>, tensor<1x4x10xf32>, tensor<1x4x12x10xf32>
      }
      %v2274 = "stablehlo.all_reduce"(%v2261) <{channel_handle = #stablehlo.channel_handle<handle = 69, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2271: tensor<f32>, %v2272: tensor<f32>): %v2273 = stablehlo.add %v2271, %v2272 : tensor<f32> stablehlo.return %v2273 : tensor<f32> }) : (tensor<1x2xf32>) -> tensor<1x2xf32>
      %v2278 = "stablehlo.all_reduce"(%v2262) <{channel_handle = #stablehlo.channel_handle<handle = 70, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2275: tensor<f32>, %v2276: tensor<f32>): %v2277 = stablehlo.add %v2275, %v2276 : tensor<f32> stablehlo.return %v2277 : tensor<f32> }) : (tensor<1x12xf32>) -> tensor<1x12xf32>
      %v2279 = stablehlo.constant dense<0> : tensor<i32>
      %v2280 = stablehlo.constant dense<1> : tensor<i32>
      %v2591 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x6x24xf32>)
      %v2592 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : () -> (tensor<1x6x2x4xf32>)
      %v2593 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : () -> (tensor<1x2xf32>)
      %v2594 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : () -> (tensor<1x12xf32>)
      %v2595 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x6x10xf32>)
      %v2596 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = true, backend_config = {kernel = "\"allocate\""}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : () -> (tensor<1x6x10xf32>)
      %v2597, %v2598, %v2599, %v2600, %v2601, %v2602, %v2603, %v2604 = stablehlo.while(%v2281 = %v2279, %v2282 = %v2258, %v2583 = %v2591, %v2585 = %v2592, %v2577 = %v2593, %v2574 = %v2594, %v2587 = %v2595, %v2589 = %v2596) : tensor<i32>, tensor<3x11x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>
      cond {
        %v2605 = stablehlo.compare LT, %v2281, %v2280 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %v2605 : tensor<i1>
      } do {
        %v2283 = stablehlo.constant dense<0> : tensor<i32>
        %v2284 = stablehlo.subtract %v2283, %v2281 : tensor<i32>
        %v2285 = stablehlo.reshape %v112 : (tensor<1x3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2286 = stablehlo.reshape %v113 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v2287 = stablehlo.reshape %v114 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v2288 = stablehlo.reshape %v115 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v2289 = stablehlo.reshape %v116 : (tensor<1x3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v2290 = stablehlo.reshape %v117 : (tensor<1x3x11x2xf32>) -> tensor<3x11x2xf32>
        %v2291 = stablehlo.reshape %v118 : (tensor<1x3x11x10xf32>) -> tensor<3x11x10xf32>
        %v2292 = stablehlo.reshape %v1 : (tensor<1x6x24xf32>) -> tensor<6x24xf32>
        %v2293 = stablehlo.reshape %v2 : (tensor<1x6x2x4xf32>) -> tensor<6x2x4xf32>
        %v2294 = stablehlo.reshape %v4 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v2295 = stablehlo.reshape %v5 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v2296 = stablehlo.reshape %v6 : (tensor<1x6x10xf32>) -> tensor<6x10xf32>
        %v2297 = stablehlo.reshape %v3 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v2298 = stablehlo.reshape %v120 : (tensor<1x3x11xf32>) -> tensor<3x11xf32>
        %v2299 = stablehlo.reshape %v119 : (tensor<1x3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2300 = "stablehlo.all_gather"(%v2296) <{channel_handle = #stablehlo.channel_handle<handle = 71, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v2301 = stablehlo.custom_call @palmc_cpu_v1(%v2282, %v2300) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,10,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<12x10xf32>) -> (tensor<3x11x10xf32>)
        %v2302 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2303 = stablehlo.constant dense<0> : tensor<i32>
        %v2304 = stablehlo.constant dense<5> : tensor<i32>
        %v2305 = stablehlo.partition_id : tensor<ui32>
        %v2306 = stablehlo.convert %v2305 : (tensor<ui32>) -> tensor<i32>
        %v2307 = stablehlo.constant dense<1> : tensor<i32>
        %v2308 = stablehlo.divide %v2306, %v2307 : tensor<i32>
        %v2309 = stablehlo.constant dense<2> : tensor<i32>
        %v2310 = stablehlo.remainder %v2308, %v2309 : tensor<i32>
        %v2311 = stablehlo.constant dense<3> : tensor<i32>
        %v2312 = stablehlo.multiply %v2310, %v2311 : tensor<i32>
        %v2313 = stablehlo.add %v2303, %v2312 : tensor<i32>
        %v2314 = stablehlo.constant dense<3> : tensor<i32>
        %v2315 = stablehlo.add %v2313, %v2314 : tensor<i32>
        %v2316 = stablehlo.minimum %v2304, %v2315 : tensor<i32>
        %v2317 = stablehlo.broadcast_in_dim %v2313, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2318 = stablehlo.add %v2302, %v2317 : tensor<3xi32>
        %v2319 = stablehlo.broadcast_in_dim %v2316, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2320 = stablehlo.compare LT, %v2318, %v2319 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2321 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2322 = stablehlo.broadcast_in_dim %v2321, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2323 = stablehlo.broadcast_in_dim %v2320, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2324 = stablehlo.select %v2323, %v2282, %v2322 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2325, %v2326 = stablehlo.custom_call @palmc_cpu_v1(%v2301, %v118) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"sigmoid\",[0]]},{\"map\":[\"mul\",[0,1]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]}},{\"map\":[\"mul\",[3,1]]},{\"map\":[\"mul\",[3,0]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"sub\",[6,1]]},{\"map\":[\"mul\",[1,7]]},{\"map\":[\"mul\",[5,8]]},{\"map\":[\"add\",[4,9]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false},{\"node\":10,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<1x3x11x10xf32>) -> (tensor<3x11x10xf32>, tensor<3x11x10xf32>)
        %v2327 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2328 = stablehlo.constant dense<0> : tensor<i32>
        %v2329 = stablehlo.constant dense<5> : tensor<i32>
        %v2330 = stablehlo.partition_id : tensor<ui32>
        %v2331 = stablehlo.convert %v2330 : (tensor<ui32>) -> tensor<i32>
        %v2332 = stablehlo.constant dense<1> : tensor<i32>
        %v2333 = stablehlo.divide %v2331, %v2332 : tensor<i32>
        %v2334 = stablehlo.constant dense<2> : tensor<i32>
        %v2335 = stablehlo.remainder %v2333, %v2334 : tensor<i32>
        %v2336 = stablehlo.constant dense<3> : tensor<i32>
        %v2337 = stablehlo.multiply %v2335, %v2336 : tensor<i32>
        %v2338 = stablehlo.add %v2328, %v2337 : tensor<i32>
        %v2339 = stablehlo.constant dense<3> : tensor<i32>
        %v2340 = stablehlo.add %v2338, %v2339 : tensor<i32>
        %v2341 = stablehlo.minimum %v2329, %v2340 : tensor<i32>
        %v2342 = stablehlo.broadcast_in_dim %v2338, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2343 = stablehlo.add %v2327, %v2342 : tensor<3xi32>
        %v2344 = stablehlo.broadcast_in_dim %v2341, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2345 = stablehlo.compare LT, %v2343, %v2344 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2346 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2347 = stablehlo.broadcast_in_dim %v2346, dims = [] : (tensor<f32>) -> tensor<3x11x10xf32>
        %v2348 = stablehlo.broadcast_in_dim %v2345, dims = [0] : (tensor<3xi1>) -> tensor<3x11x10xi1>
        %v2349 = stablehlo.select %v2348, %v2325, %v2347 : (tensor<3x11x10xi1>, tensor<3x11x10xf32>, tensor<3x11x10xf32>) -> tensor<3x11x10xf32>
        %v2350 = stablehlo.custom_call @palmc_cpu_v1(%v2324, %v2349) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,10,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,110,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x10xf32>) -> (tensor<12x10xf32>)
        %v2351 = "stablehlo.all_gather"(%v2295) <{channel_handle = #stablehlo.channel_handle<handle = 72, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x10xf32>) -> tensor<12x10xf32>
        %v2352 = stablehlo.custom_call @palmc_cpu_v1(%v2326, %v2351) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,10],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[110,10,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,10,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x10xf32>, tensor<12x10xf32>) -> (tensor<3x11x12xf32>)
        %v2353 = stablehlo.custom_call @palmc_cpu_v1(%v112, %v119, %v120, %v4) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[3,4]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[5,6]]},{\"map\":[\"rsqrt\",[7]]},{\"map\":[\"mul\",[2,8]]},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[9,10]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>, tensor<1x12xf32>) -> (tensor<3x11x12xf32>)
        %v2354 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2355 = stablehlo.constant dense<0> : tensor<i32>
        %v2356 = stablehlo.constant dense<5> : tensor<i32>
        %v2357 = stablehlo.partition_id : tensor<ui32>
        %v2358 = stablehlo.convert %v2357 : (tensor<ui32>) -> tensor<i32>
        %v2359 = stablehlo.constant dense<1> : tensor<i32>
        %v2360 = stablehlo.divide %v2358, %v2359 : tensor<i32>
        %v2361 = stablehlo.constant dense<2> : tensor<i32>
        %v2362 = stablehlo.remainder %v2360, %v2361 : tensor<i32>
        %v2363 = stablehlo.constant dense<3> : tensor<i32>
        %v2364 = stablehlo.multiply %v2362, %v2363 : tensor<i32>
        %v2365 = stablehlo.add %v2355, %v2364 : tensor<i32>
        %v2366 = stablehlo.constant dense<3> : tensor<i32>
        %v2367 = stablehlo.add %v2365, %v2366 : tensor<i32>
        %v2368 = stablehlo.minimum %v2356, %v2367 : tensor<i32>
        %v2369 = stablehlo.broadcast_in_dim %v2365, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2370 = stablehlo.add %v2354, %v2369 : tensor<3xi32>
        %v2371 = stablehlo.broadcast_in_dim %v2368, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2372 = stablehlo.compare LT, %v2370, %v2371 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2373 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2374 = stablehlo.broadcast_in_dim %v2373, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2375 = stablehlo.broadcast_in_dim %v2372, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2376 = stablehlo.select %v2375, %v2353, %v2374 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2377 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2378 = stablehlo.constant dense<0> : tensor<i32>
        %v2379 = stablehlo.constant dense<5> : tensor<i32>
        %v2380 = stablehlo.partition_id : tensor<ui32>
        %v2381 = stablehlo.convert %v2380 : (tensor<ui32>) -> tensor<i32>
        %v2382 = stablehlo.constant dense<1> : tensor<i32>
        %v2383 = stablehlo.divide %v2381, %v2382 : tensor<i32>
        %v2384 = stablehlo.constant dense<2> : tensor<i32>
        %v2385 = stablehlo.remainder %v2383, %v2384 : tensor<i32>
        %v2386 = stablehlo.constant dense<3> : tensor<i32>
        %v2387 = stablehlo.multiply %v2385, %v2386 : tensor<i32>
        %v2388 = stablehlo.add %v2378, %v2387 : tensor<i32>
        %v2389 = stablehlo.constant dense<3> : tensor<i32>
        %v2390 = stablehlo.add %v2388, %v2389 : tensor<i32>
        %v2391 = stablehlo.minimum %v2379, %v2390 : tensor<i32>
        %v2392 = stablehlo.broadcast_in_dim %v2388, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2393 = stablehlo.add %v2377, %v2392 : tensor<3xi32>
        %v2394 = stablehlo.broadcast_in_dim %v2391, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2395 = stablehlo.compare LT, %v2393, %v2394 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2396 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2397 = stablehlo.broadcast_in_dim %v2396, dims = [] : (tensor<f32>) -> tensor<3x11x10xf32>
        %v2398 = stablehlo.broadcast_in_dim %v2395, dims = [0] : (tensor<3xi1>) -> tensor<3x11x10xi1>
        %v2399 = stablehlo.select %v2398, %v2326, %v2397 : (tensor<3x11x10xi1>, tensor<3x11x10xf32>, tensor<3x11x10xf32>) -> tensor<3x11x10xf32>
        %v2400 = stablehlo.custom_call @palmc_cpu_v1(%v2376, %v2399) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,10,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,110,10]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[10,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x10xf32>) -> (tensor<12x10xf32>)
        %v2401, %v2402 = stablehlo.custom_call @palmc_cpu_v1(%v2352, %v112, %v119, %v120, %v2282, %v4) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":1,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[1,2]]},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[11,1,0]}},{\"constant\":[1094713344,\"f32\"]},{\"map\":[\"div\",[4,5]]},{\"constant\":[897988541,\"f32\"]},{\"map\":[\"add\",[6,7]]},{\"map\":[\"rsqrt\",[8]]},{\"map\":[\"mul\",[3,9]]},{\"map\":[\"mul\",[0,10]]},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"mul\",[0,13]]},{\"map\":[\"mul\",[14,9]]},{\"map\":[\"add\",[12,15]]},{\"map\":[\"mul\",[14,3]]},{\"reduce\":[\"sum\",17]},{\"map\":[\"div\",[9,8]]},{\"constant\":[3204448256,\"f32\"]},{\"map\":[\"mul\",[19,20]]},{\"map\":[\"mul\",[18,21]]},{\"map\":[\"div\",[22,5]]},{\"map\":[\"mul\",[23,3]]},{\"map\":[\"add\",[16,24]]},{\"map\":[\"add\",[25,24]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false},{\"node\":26,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11x12xf32>, tensor<1x3x11xf32>, tensor<3x11x12xf32>, tensor<1x12xf32>) -> (tensor<3x11x12xf32>, tensor<3x11x12xf32>)
        %v2403 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2404 = stablehlo.constant dense<0> : tensor<i32>
        %v2405 = stablehlo.constant dense<5> : tensor<i32>
        %v2406 = stablehlo.partition_id : tensor<ui32>
        %v2407 = stablehlo.convert %v2406 : (tensor<ui32>) -> tensor<i32>
        %v2408 = stablehlo.constant dense<1> : tensor<i32>
        %v2409 = stablehlo.divide %v2407, %v2408 : tensor<i32>
        %v2410 = stablehlo.constant dense<2> : tensor<i32>
        %v2411 = stablehlo.remainder %v2409, %v2410 : tensor<i32>
        %v2412 = stablehlo.constant dense<3> : tensor<i32>
        %v2413 = stablehlo.multiply %v2411, %v2412 : tensor<i32>
        %v2414 = stablehlo.add %v2404, %v2413 : tensor<i32>
        %v2415 = stablehlo.constant dense<3> : tensor<i32>
        %v2416 = stablehlo.add %v2414, %v2415 : tensor<i32>
        %v2417 = stablehlo.minimum %v2405, %v2416 : tensor<i32>
        %v2418 = stablehlo.broadcast_in_dim %v2414, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2419 = stablehlo.add %v2403, %v2418 : tensor<3xi32>
        %v2420 = stablehlo.broadcast_in_dim %v2417, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2421 = stablehlo.compare LT, %v2419, %v2420 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2422 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2423 = stablehlo.broadcast_in_dim %v2422, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2424 = stablehlo.broadcast_in_dim %v2421, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2425 = stablehlo.select %v2424, %v2401, %v2423 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2426 = "stablehlo.all_gather"(%v2293) <{channel_handle = #stablehlo.channel_handle<handle = 73, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x2x4xf32>) -> tensor<12x2x4xf32>
        %v2427 = stablehlo.custom_call @palmc_cpu_v1(%v2402, %v2426) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,2,4,12],\"batch\":[],\"rows\":[0,1],\"columns\":[2,3],\"depth\":[4],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,0,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,4,1,8]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11x12xf32>, tensor<12x2x4xf32>) -> (tensor<3x11x2x4xf32>)
        %v2428 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2429 = stablehlo.constant dense<0> : tensor<i32>
        %v2430 = stablehlo.constant dense<5> : tensor<i32>
        %v2431 = stablehlo.partition_id : tensor<ui32>
        %v2432 = stablehlo.convert %v2431 : (tensor<ui32>) -> tensor<i32>
        %v2433 = stablehlo.constant dense<1> : tensor<i32>
        %v2434 = stablehlo.divide %v2432, %v2433 : tensor<i32>
        %v2435 = stablehlo.constant dense<2> : tensor<i32>
        %v2436 = stablehlo.remainder %v2434, %v2435 : tensor<i32>
        %v2437 = stablehlo.constant dense<3> : tensor<i32>
        %v2438 = stablehlo.multiply %v2436, %v2437 : tensor<i32>
        %v2439 = stablehlo.add %v2429, %v2438 : tensor<i32>
        %v2440 = stablehlo.constant dense<3> : tensor<i32>
        %v2441 = stablehlo.add %v2439, %v2440 : tensor<i32>
        %v2442 = stablehlo.minimum %v2430, %v2441 : tensor<i32>
        %v2443 = stablehlo.broadcast_in_dim %v2439, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2444 = stablehlo.add %v2428, %v2443 : tensor<3xi32>
        %v2445 = stablehlo.broadcast_in_dim %v2442, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2446 = stablehlo.compare LT, %v2444, %v2445 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2447 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2448 = stablehlo.broadcast_in_dim %v2447, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2449 = stablehlo.broadcast_in_dim %v2446, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2450 = stablehlo.select %v2449, %v2402, %v2448 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2451, %v2452, %v2453 = stablehlo.custom_call @palmc_cpu_v1(%v2427, %v116, %v117, %v3) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1,0]}},{\"load\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1,0]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"map\":[\"mul\",[0,4]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"map\":[\"mul\",[6,4]]},{\"map\":[\"mul\",[6,0]]}],\"stores\":[{\"node\":5,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false},{\"node\":7,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false},{\"node\":8,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>)
        %v2454 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2455 = stablehlo.constant dense<0> : tensor<i32>
        %v2456 = stablehlo.constant dense<5> : tensor<i32>
        %v2457 = stablehlo.partition_id : tensor<ui32>
        %v2458 = stablehlo.convert %v2457 : (tensor<ui32>) -> tensor<i32>
        %v2459 = stablehlo.constant dense<1> : tensor<i32>
        %v2460 = stablehlo.divide %v2458, %v2459 : tensor<i32>
        %v2461 = stablehlo.constant dense<2> : tensor<i32>
        %v2462 = stablehlo.remainder %v2460, %v2461 : tensor<i32>
        %v2463 = stablehlo.constant dense<3> : tensor<i32>
        %v2464 = stablehlo.multiply %v2462, %v2463 : tensor<i32>
        %v2465 = stablehlo.add %v2455, %v2464 : tensor<i32>
        %v2466 = stablehlo.constant dense<3> : tensor<i32>
        %v2467 = stablehlo.add %v2465, %v2466 : tensor<i32>
        %v2468 = stablehlo.minimum %v2456, %v2467 : tensor<i32>
        %v2469 = stablehlo.broadcast_in_dim %v2465, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2470 = stablehlo.add %v2454, %v2469 : tensor<3xi32>
        %v2471 = stablehlo.broadcast_in_dim %v2468, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2472 = stablehlo.compare LT, %v2470, %v2471 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2473 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2474 = stablehlo.broadcast_in_dim %v2473, dims = [] : (tensor<f32>) -> tensor<3x11x2x4xf32>
        %v2475 = stablehlo.broadcast_in_dim %v2472, dims = [0] : (tensor<3xi1>) -> tensor<3x11x2x4xi1>
        %v2476 = stablehlo.select %v2475, %v2451, %v2474 : (tensor<3x11x2x4xi1>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>) -> tensor<3x11x2x4xf32>
        %v2477 = stablehlo.custom_call @palmc_cpu_v1(%v2450, %v2476) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,2,4,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1,2],\"depth\":[3,4],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,4,1,88,8]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[8,4,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x2x4xf32>) -> (tensor<12x2x4xf32>)
        %v2478 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2479 = stablehlo.reduce(%v2453 init: %v2478) applies stablehlo.add across dimensions = [3] : (tensor<3x11x2x4xf32>, tensor<f32>) -> tensor<3x11x2xf32>
        %v2480, %v2481 = stablehlo.custom_call @palmc_cpu_v1(%v2479, %v117, %v3) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]}},{\"load\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,1]}},{\"map\":[\"sub\",[1,2]]},{\"map\":[\"sigmoid\",[3]]},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"sub\",[5,4]]},{\"map\":[\"mul\",[4,6]]},{\"map\":[\"mul\",[0,7]]},{\"map\":[\"neg\",[8]]}],\"stores\":[{\"node\":8,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]},\"sums\":false},{\"node\":9,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x2xf32>, tensor<1x3x11x2xf32>, tensor<1x2xf32>) -> (tensor<3x11x2xf32>, tensor<3x11x2xf32>)
        %v2482 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2483 = stablehlo.constant dense<0> : tensor<i32>
        %v2484 = stablehlo.constant dense<5> : tensor<i32>
        %v2485 = stablehlo.partition_id : tensor<ui32>
        %v2486 = stablehlo.convert %v2485 : (tensor<ui32>) -> tensor<i32>
        %v2487 = stablehlo.constant dense<1> : tensor<i32>
        %v2488 = stablehlo.divide %v2486, %v2487 : tensor<i32>
        %v2489 = stablehlo.constant dense<2> : tensor<i32>
        %v2490 = stablehlo.remainder %v2488, %v2489 : tensor<i32>
        %v2491 = stablehlo.constant dense<3> : tensor<i32>
        %v2492 = stablehlo.multiply %v2490, %v2491 : tensor<i32>
        %v2493 = stablehlo.add %v2483, %v2492 : tensor<i32>
        %v2494 = stablehlo.constant dense<3> : tensor<i32>
        %v2495 = stablehlo.add %v2493, %v2494 : tensor<i32>
        %v2496 = stablehlo.minimum %v2484, %v2495 : tensor<i32>
        %v2497 = stablehlo.broadcast_in_dim %v2493, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2498 = stablehlo.add %v2482, %v2497 : tensor<3xi32>
        %v2499 = stablehlo.broadcast_in_dim %v2496, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2500 = stablehlo.compare LT, %v2498, %v2499 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2501 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2502 = stablehlo.broadcast_in_dim %v2501, dims = [] : (tensor<f32>) -> tensor<3x11x2xf32>
        %v2503 = stablehlo.broadcast_in_dim %v2500, dims = [0] : (tensor<3xi1>) -> tensor<3x11x2xi1>
        %v2504 = stablehlo.select %v2503, %v2481, %v2502 : (tensor<3x11x2xi1>, tensor<3x11x2xf32>, tensor<3x11x2xf32>) -> tensor<3x11x2xf32>
        %v2505, %v2506, %v2507 = stablehlo.custom_call @palmc_cpu_v1(%v114, %v115, %v24, %v25, %v113, %v116, %v117, %v2452, %v2480) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"attention\":{\"lengths\":[3,2,11,11,4],\"heads\":[0,1],\"queries\":[2],\"keys\":[3],\"over\":[4],\"features\":[4],\"scale\":0.5,\"causal\":true,\"window\":null,\"soft_cap\":null,\"query\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"key\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"value\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"query_places\":{\"position\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]},\"document\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,1,0,0]}},\"key_places\":{\"position\":{\"buffer\":5,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]},\"document\":{\"buffer\":6,\"dtype\":\"i32\",\"start\":0,\"strides\":[11,0,0,1,0]}},\"output\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":9,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,1,2,0,0]},\"gradients\":{\"output\":{\"buffer\":10,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"log_sum\":{\"buffer\":11,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,1,2,0,0]},\"query\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,8,0,1]},\"key\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]},\"value\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,4,0,8,1]}}}}"}, output_operand_aliases = [], operand_layouts = [dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<3x11xi32>, tensor<3x11xi32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2x4xf32>, tensor<1x3x11x2xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2xf32>) -> (tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>)
        %v2508 = "stablehlo.all_gather"(%v2292) <{channel_handle = #stablehlo.channel_handle<handle = 74, type = 1>, replica_groups = #over_expert, all_gather_dim = 0 : i64, use_global_device_ids}> : (tensor<6x24xf32>) -> tensor<12x24xf32>
        %v2509 = stablehlo.custom_call @palmc_cpu_v1(%v2505, %v2506, %v2507) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[88,8,4,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,24,4,1]},\"sums\":false},{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":8,\"strides\":[264,24,4,1]},\"sums\":false},{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":16,\"strides\":[264,24,4,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>, tensor<3x11x2x4xf32>) -> (tensor<3x11x24xf32>)
        %v2510 = stablehlo.custom_call @palmc_cpu_v1(%v2509, %v2508) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[3,11,12,24],\"batch\":[],\"rows\":[0,1],\"columns\":[2],\"depth\":[3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[264,24,0,1]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,24,1]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x24xf32>, tensor<12x24xf32>) -> (tensor<3x11x12xf32>)
        %v2511 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2512 = stablehlo.constant dense<0> : tensor<i32>
        %v2513 = stablehlo.constant dense<5> : tensor<i32>
        %v2514 = stablehlo.partition_id : tensor<ui32>
        %v2515 = stablehlo.convert %v2514 : (tensor<ui32>) -> tensor<i32>
        %v2516 = stablehlo.constant dense<1> : tensor<i32>
        %v2517 = stablehlo.divide %v2515, %v2516 : tensor<i32>
        %v2518 = stablehlo.constant dense<2> : tensor<i32>
        %v2519 = stablehlo.remainder %v2517, %v2518 : tensor<i32>
        %v2520 = stablehlo.constant dense<3> : tensor<i32>
        %v2521 = stablehlo.multiply %v2519, %v2520 : tensor<i32>
        %v2522 = stablehlo.add %v2512, %v2521 : tensor<i32>
        %v2523 = stablehlo.constant dense<3> : tensor<i32>
        %v2524 = stablehlo.add %v2522, %v2523 : tensor<i32>
        %v2525 = stablehlo.minimum %v2513, %v2524 : tensor<i32>
        %v2526 = stablehlo.broadcast_in_dim %v2522, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2527 = stablehlo.add %v2511, %v2526 : tensor<3xi32>
        %v2528 = stablehlo.broadcast_in_dim %v2525, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2529 = stablehlo.compare LT, %v2527, %v2528 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2530 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2531 = stablehlo.broadcast_in_dim %v2530, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
        %v2532 = stablehlo.broadcast_in_dim %v2529, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
        %v2533 = stablehlo.select %v2532, %v2285, %v2531 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
        %v2534 = stablehlo.iota dim = 0 : tensor<3xi32>
        %v2535 = stablehlo.constant dense<0> : tensor<i32>
        %v2536 = stablehlo.constant dense<5> : tensor<i32>
        %v2537 = stablehlo.partition_id : tensor<ui32>
        %v2538 = stablehlo.convert %v2537 : (tensor<ui32>) -> tensor<i32>
        %v2539 = stablehlo.constant dense<1> : tensor<i32>
        %v2540 = stablehlo.divide %v2538, %v2539 : tensor<i32>
        %v2541 = stablehlo.constant dense<2> : tensor<i32>
        %v2542 = stablehlo.remainder %v2540, %v2541 : tensor<i32>
        %v2543 = stablehlo.constant dense<3> : tensor<i32>
        %v2544 = stablehlo.multiply %v2542, %v2543 : tensor<i32>
        %v2545 = stablehlo.add %v2535, %v2544 : tensor<i32>
        %v2546 = stablehlo.constant dense<3> : tensor<i32>
        %v2547 = stablehlo.add %v2545, %v2546 : tensor<i32>
        %v2548 = stablehlo.minimum %v2536, %v2547 : tensor<i32>
        %v2549 = stablehlo.broadcast_in_dim %v2545, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2550 = stablehlo.add %v2534, %v2549 : tensor<3xi32>
        %v2551 = stablehlo.broadcast_in_dim %v2548, dims = [] : (tensor<i32>) -> tensor<3xi32>
        %v2552 = stablehlo.compare LT, %v2550, %v2551 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
        %v2553 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
        %v2554 = stablehlo.broadcast_in_dim %v2553, dims = [] : (tensor<f32>) -> tensor<3x11x24xf32>
        %v2555 = stablehlo.broadcast_in_dim %v2552, dims = [0] : (tensor<3xi1>) -> tensor<3x11x24xi1>
        %v2556 = stablehlo.select %v2555, %v2509, %v2554 : (tensor<3x11x24xi1>, tensor<3x11x24xf32>, tensor<3x11x24xf32>) -> tensor<3x11x24xf32>
        %v2557 = stablehlo.custom_call @palmc_cpu_v1(%v2533, %v2556) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"matmul\":{\"lengths\":[12,24,3,11],\"batch\":[],\"rows\":[0],\"columns\":[1],\"depth\":[2,3],\"left\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,132,12]},\"right\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,1,264,24]},\"result\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[24,1,0,0]},\"adds\":false}}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x24xf32>) -> (tensor<12x24xf32>)
        %v2561 = "stablehlo.reduce_scatter"(%v2557) <{channel_handle = #stablehlo.channel_handle<handle = 75, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2558: tensor<f32>, %v2559: tensor<f32>): %v2560 = stablehlo.add %v2558, %v2559 : tensor<f32> stablehlo.return %v2560 : tensor<f32> }) : (tensor<12x24xf32>) -> tensor<6x24xf32>
        %v2565 = "stablehlo.reduce_scatter"(%v2477) <{channel_handle = #stablehlo.channel_handle<handle = 76, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2562: tensor<f32>, %v2563: tensor<f32>): %v2564 = stablehlo.add %v2562, %v2563 : tensor<f32> stablehlo.return %v2564 : tensor<f32> }) : (tensor<12x2x4xf32>) -> tensor<6x2x4xf32>
        %v2569 = "stablehlo.reduce_scatter"(%v2400) <{channel_handle = #stablehlo.channel_handle<handle = 77, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2566: tensor<f32>, %v2567: tensor<f32>): %v2568 = stablehlo.add %v2566, %v2567 : tensor<f32> stablehlo.return %v2568 : tensor<f32> }) : (tensor<12x10xf32>) -> tensor<6x10xf32>
        %v2573 = "stablehlo.reduce_scatter"(%v2350) <{channel_handle = #stablehlo.channel_handle<handle = 78, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2570: tensor<f32>, %v2571: tensor<f32>): %v2572 = stablehlo.add %v2570, %v2571 : tensor<f32> stablehlo.return %v2572 : tensor<f32> }) : (tensor<12x10xf32>) -> tensor<6x10xf32>
        %v2575 = stablehlo.custom_call @palmc_cpu_v1(%v2574, %v2425, %v2284) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":0,\"stride\":12}],\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x12xf32>, tensor<3x11x12xf32>, tensor<i32>) -> (tensor<1x12xf32>)
        %v2576 = stablehlo.reshape %v2575 : (tensor<1x12xf32>) -> tensor<12xf32>
        %v2578 = stablehlo.custom_call @palmc_cpu_v1(%v2577, %v2504, %v2284) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[22,2,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"picks\":[{\"buffer\":3,\"last\":0,\"stride\":2}],\"strides\":[0,0,1]},\"sums\":true}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<1x2xf32>, tensor<3x11x2xf32>, tensor<i32>) -> (tensor<1x2xf32>)
        %v2579 = stablehlo.reshape %v2578 : (tensor<1x2xf32>) -> tensor<2xf32>
        %v2580 = stablehlo.custom_call @palmc_cpu_v1(%v2510, %v2402) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[3,11,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]}},{\"map\":[\"add\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[132,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> (tensor<3x11x12xf32>)
        %v2581 = stablehlo.constant dense<1> : tensor<i32>
        %v2582 = stablehlo.add %v2281, %v2581 : tensor<i32>
        %v2584 = stablehlo.reshape %v2561 : (tensor<6x24xf32>) -> tensor<1x6x24xf32>
        %v2586 = stablehlo.reshape %v2565 : (tensor<6x2x4xf32>) -> tensor<1x6x2x4xf32>
        %v2588 = stablehlo.reshape %v2569 : (tensor<6x10xf32>) -> tensor<1x6x10xf32>
        %v2590 = stablehlo.reshape %v2573 : (tensor<6x10xf32>) -> tensor<1x6x10xf32>
        stablehlo.return %v2582, %v2580, %v2584, %v2586, %v2578, %v2575, %v2588, %v2590 : tensor<i32>, tensor<3x11x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>
      }
      %v2609 = "stablehlo.all_reduce"(%v2601) <{channel_handle = #stablehlo.channel_handle<handle = 79, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2606: tensor<f32>, %v2607: tensor<f32>): %v2608 = stablehlo.add %v2606, %v2607 : tensor<f32> stablehlo.return %v2608 : tensor<f32> }) : (tensor<1x2xf32>) -> tensor<1x2xf32>
      %v2613 = "stablehlo.all_reduce"(%v2602) <{channel_handle = #stablehlo.channel_handle<handle = 80, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2610: tensor<f32>, %v2611: tensor<f32>): %v2612 = stablehlo.add %v2610, %v2611 : tensor<f32> stablehlo.return %v2612 : tensor<f32> }) : (tensor<1x12xf32>) -> tensor<1x12xf32>
      %v2614 = stablehlo.iota dim = 0 : tensor<3xi32>
      %v2615 = stablehlo.constant dense<0> : tensor<i32>
      %v2616 = stablehlo.constant dense<5> : tensor<i32>
      %v2617 = stablehlo.partition_id : tensor<ui32>
      %v2618 = stablehlo.convert %v2617 : (tensor<ui32>) -> tensor<i32>
      %v2619 = stablehlo.constant dense<1> : tensor<i32>
      %v2620 = stablehlo.divide %v2618, %v2619 : tensor<i32>
      %v2621 = stablehlo.constant dense<2> : tensor<i32>
      %v2622 = stablehlo.remainder %v2620, %v2621 : tensor<i32>
      %v2623 = stablehlo.constant dense<3> : tensor<i32>
      %v2624 = stablehlo.multiply %v2622, %v2623 : tensor<i32>
      %v2625 = stablehlo.add %v2615, %v2624 : tensor<i32>
      %v2626 = stablehlo.constant dense<3> : tensor<i32>
      %v2627 = stablehlo.add %v2625, %v2626 : tensor<i32>
      %v2628 = stablehlo.minimum %v2616, %v2627 : tensor<i32>
      %v2629 = stablehlo.broadcast_in_dim %v2625, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v2630 = stablehlo.add %v2614, %v2629 : tensor<3xi32>
      %v2631 = stablehlo.broadcast_in_dim %v2628, dims = [] : (tensor<i32>) -> tensor<3xi32>
      %v2632 = stablehlo.compare LT, %v2630, %v2631 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
      %v2633 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2634 = stablehlo.broadcast_in_dim %v2633, dims = [] : (tensor<f32>) -> tensor<3x11x12xf32>
      %v2635 = stablehlo.broadcast_in_dim %v2632, dims = [0] : (tensor<3xi1>) -> tensor<3x11x12xi1>
      %v2636 = stablehlo.select %v2635, %v2598, %v2634 : (tensor<3x11x12xi1>, tensor<3x11x12xf32>, tensor<3x11x12xf32>) -> tensor<3x11x12xf32>
      %v2637 = stablehlo.constant dense<0> : tensor<i32>
      %v2638 = stablehlo.constant dense<67> : tensor<i32>
      %v2639 = stablehlo.broadcast_in_dim %v2637, dims = [] : (tensor<i32>) -> tensor<3x11xi32>
      %v2640 = stablehlo.subtract %v21, %v2639 : tensor<3x11xi32>
      %v2641 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2642 = stablehlo.broadcast_in_dim %v2641, dims = [] : (tensor<f32>) -> tensor<67x12xf32>
      %v2646 = "stablehlo.scatter"(%v2642, %v2640, %v2636) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>}> ({ ^bb0(%v2643: tensor<f32>, %v2644: tensor<f32>): %v2645 = stablehlo.add %v2643, %v2644 : tensor<f32> stablehlo.return %v2645 : tensor<f32> }) : (tensor<67x12xf32>, tensor<3x11xi32>, tensor<3x11x12xf32>) -> tensor<67x12xf32>
      %v2647 = stablehlo.add %v1252, %v2646 : tensor<67x12xf32>
      %v2648 = stablehlo.reshape %v2647 : (tensor<67x12xf32>) -> tensor<1x67x12xf32>
      %v2649 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2650 = stablehlo.pad %v2648, %v2649, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<1x67x12xf32>, tensor<f32>) -> tensor<1x68x12xf32>
      %v2651 = stablehlo.reshape %v2650 : (tensor<1x68x12xf32>) -> tensor<68x12xf32>
      %v2655 = "stablehlo.reduce_scatter"(%v2651) <{channel_handle = #stablehlo.channel_handle<handle = 81, type = 1>, replica_groups = #over_expert, scatter_dimension = 0 : i64, use_global_device_ids}> ({ ^bb0(%v2652: tensor<f32>, %v2653: tensor<f32>): %v2654 = stablehlo.add %v2652, %v2653 : tensor<f32> stablehlo.return %v2654 : tensor<f32> }) : (tensor<68x12xf32>) -> tensor<34x12xf32>
      %v2656 = stablehlo.custom_call @palmc_cpu_v1(%v2655) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[34,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[1, 0]> : tensor<2xindex>]} : (tensor<34x12xf32>) -> (tensor<34x12xf32>)
      %v2657 = stablehlo.iota dim = 0 : tensor<34xi32>
      %v2658 = stablehlo.constant dense<0> : tensor<i32>
      %v2659 = stablehlo.constant dense<67> : tensor<i32>
      %v2660 = stablehlo.partition_id : tensor<ui32>
      %v2661 = stablehlo.convert %v2660 : (tensor<ui32>) -> tensor<i32>
      %v2662 = stablehlo.constant dense<1> : tensor<i32>
      %v2663 = stablehlo.divide %v2661, %v2662 : tensor<i32>
      %v2664 = stablehlo.constant dense<2> : tensor<i32>
      %v2665 = stablehlo.remainder %v2663, %v2664 : tensor<i32>
      %v2666 = stablehlo.constant dense<34> : tensor<i32>
      %v2667 = stablehlo.multiply %v2665, %v2666 : tensor<i32>
      %v2668 = stablehlo.add %v2658, %v2667 : tensor<i32>
      %v2669 = stablehlo.constant dense<34> : tensor<i32>
      %v2670 = stablehlo.add %v2668, %v2669 : tensor<i32>
      %v2671 = stablehlo.minimum %v2659, %v2670 : tensor<i32>
      %v2672 = stablehlo.broadcast_in_dim %v2668, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v2673 = stablehlo.add %v2657, %v2672 : tensor<34xi32>
      %v2674 = stablehlo.broadcast_in_dim %v2671, dims = [] : (tensor<i32>) -> tensor<34xi32>
      %v2675 = stablehlo.compare LT, %v2673, %v2674 : (tensor<34xi32>, tensor<34xi32>) -> tensor<34xi1>
      %v2676 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2677 = stablehlo.broadcast_in_dim %v2676, dims = [] : (tensor<f32>) -> tensor<34x12xf32>
      %v2678 = stablehlo.broadcast_in_dim %v2675, dims = [0] : (tensor<34xi1>) -> tensor<34x12xi1>
      %v2679 = stablehlo.select %v2678, %v2656, %v2677 : (tensor<34x12xi1>, tensor<34x12xf32>, tensor<34x12xf32>) -> tensor<34x12xf32>
      %v2680 = stablehlo.custom_call @palmc_cpu_v1(%v2679) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[34,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<34x12xf32>) -> (tensor<f32>)
      %v2684 = "stablehlo.all_reduce"(%v2680) <{channel_handle = #stablehlo.channel_handle<handle = 82, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2681: tensor<f32>, %v2682: tensor<f32>): %v2683 = stablehlo.add %v2681, %v2682 : tensor<f32> stablehlo.return %v2683 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2685, %v2686, %v2687 = stablehlo.custom_call @palmc_cpu_v1(%v2599) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[0,0]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[2,2]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[4,4]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true},{\"node\":3,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true},{\"node\":5,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<1x6x24xf32>) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>)
      %v2688 = stablehlo.custom_call @palmc_cpu_v1(%v2685) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2692 = "stablehlo.all_reduce"(%v2688) <{channel_handle = #stablehlo.channel_handle<handle = 83, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2689: tensor<f32>, %v2690: tensor<f32>): %v2691 = stablehlo.add %v2689, %v2690 : tensor<f32> stablehlo.return %v2691 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2693 = stablehlo.custom_call @palmc_cpu_v1(%v2686) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2697 = "stablehlo.all_reduce"(%v2693) <{channel_handle = #stablehlo.channel_handle<handle = 84, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2694: tensor<f32>, %v2695: tensor<f32>): %v2696 = stablehlo.add %v2694, %v2695 : tensor<f32> stablehlo.return %v2696 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2698 = stablehlo.custom_call @palmc_cpu_v1(%v2687) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2702 = "stablehlo.all_reduce"(%v2698) <{channel_handle = #stablehlo.channel_handle<handle = 85, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2699: tensor<f32>, %v2700: tensor<f32>): %v2701 = stablehlo.add %v2699, %v2700 : tensor<f32> stablehlo.return %v2701 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2703 = stablehlo.custom_call @palmc_cpu_v1(%v2600) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x6x2x4xf32>) -> (tensor<1xf32>)
      %v2704 = stablehlo.custom_call @palmc_cpu_v1(%v2703) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2708 = "stablehlo.all_reduce"(%v2704) <{channel_handle = #stablehlo.channel_handle<handle = 86, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2705: tensor<f32>, %v2706: tensor<f32>): %v2707 = stablehlo.add %v2705, %v2706 : tensor<f32> stablehlo.return %v2707 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2709 = stablehlo.custom_call @palmc_cpu_v1(%v2603) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x6x10xf32>) -> (tensor<1xf32>)
      %v2710 = stablehlo.custom_call @palmc_cpu_v1(%v2709) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2714 = "stablehlo.all_reduce"(%v2710) <{channel_handle = #stablehlo.channel_handle<handle = 87, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2711: tensor<f32>, %v2712: tensor<f32>): %v2713 = stablehlo.add %v2711, %v2712 : tensor<f32> stablehlo.return %v2713 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2715 = stablehlo.custom_call @palmc_cpu_v1(%v2604) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x6x10xf32>) -> (tensor<1xf32>)
      %v2716 = stablehlo.custom_call @palmc_cpu_v1(%v2715) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2720 = "stablehlo.all_reduce"(%v2716) <{channel_handle = #stablehlo.channel_handle<handle = 88, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2717: tensor<f32>, %v2718: tensor<f32>): %v2719 = stablehlo.add %v2717, %v2718 : tensor<f32> stablehlo.return %v2719 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2721, %v2722, %v2723 = stablehlo.custom_call @palmc_cpu_v1(%v2259) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[0,0]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[2,2]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[4,4]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true},{\"node\":3,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true},{\"node\":5,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>, dense<[0]> : tensor<1xindex>]} : (tensor<1x6x24xf32>) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>)
      %v2724 = stablehlo.custom_call @palmc_cpu_v1(%v2721) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2728 = "stablehlo.all_reduce"(%v2724) <{channel_handle = #stablehlo.channel_handle<handle = 89, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2725: tensor<f32>, %v2726: tensor<f32>): %v2727 = stablehlo.add %v2725, %v2726 : tensor<f32> stablehlo.return %v2727 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2729 = stablehlo.custom_call @palmc_cpu_v1(%v2722) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2733 = "stablehlo.all_reduce"(%v2729) <{channel_handle = #stablehlo.channel_handle<handle = 90, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2730: tensor<f32>, %v2731: tensor<f32>): %v2732 = stablehlo.add %v2730, %v2731 : tensor<f32> stablehlo.return %v2732 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2734 = stablehlo.custom_call @palmc_cpu_v1(%v2723) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2738 = "stablehlo.all_reduce"(%v2734) <{channel_handle = #stablehlo.channel_handle<handle = 91, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2735: tensor<f32>, %v2736: tensor<f32>): %v2737 = stablehlo.add %v2735, %v2736 : tensor<f32> stablehlo.return %v2737 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2739 = stablehlo.custom_call @palmc_cpu_v1(%v2260) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x6x2x4xf32>) -> (tensor<1xf32>)
      %v2740 = stablehlo.custom_call @palmc_cpu_v1(%v2739) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2744 = "stablehlo.all_reduce"(%v2740) <{channel_handle = #stablehlo.channel_handle<handle = 92, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2741: tensor<f32>, %v2742: tensor<f32>): %v2743 = stablehlo.add %v2741, %v2742 : tensor<f32> stablehlo.return %v2743 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2745 = stablehlo.custom_call @palmc_cpu_v1(%v2263) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x6x10xf32>) -> (tensor<1xf32>)
      %v2746 = stablehlo.custom_call @palmc_cpu_v1(%v2745) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2750 = "stablehlo.all_reduce"(%v2746) <{channel_handle = #stablehlo.channel_handle<handle = 93, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2747: tensor<f32>, %v2748: tensor<f32>): %v2749 = stablehlo.add %v2747, %v2748 : tensor<f32> stablehlo.return %v2749 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2751 = stablehlo.custom_call @palmc_cpu_v1(%v2264) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,6,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x6x10xf32>) -> (tensor<1xf32>)
      %v2752 = stablehlo.custom_call @palmc_cpu_v1(%v2751) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2756 = "stablehlo.all_reduce"(%v2752) <{channel_handle = #stablehlo.channel_handle<handle = 94, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2753: tensor<f32>, %v2754: tensor<f32>): %v2755 = stablehlo.add %v2753, %v2754 : tensor<f32> stablehlo.return %v2755 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2757 = stablehlo.custom_call @palmc_cpu_v1(%v2265) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,12,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,12,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x4x12xf32>) -> (tensor<1x4x12xf32>)
      %v2758 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v2759 = stablehlo.constant dense<0> : tensor<i32>
      %v2760 = stablehlo.constant dense<7> : tensor<i32>
      %v2761 = stablehlo.partition_id : tensor<ui32>
      %v2762 = stablehlo.convert %v2761 : (tensor<ui32>) -> tensor<i32>
      %v2763 = stablehlo.constant dense<1> : tensor<i32>
      %v2764 = stablehlo.divide %v2762, %v2763 : tensor<i32>
      %v2765 = stablehlo.constant dense<2> : tensor<i32>
      %v2766 = stablehlo.remainder %v2764, %v2765 : tensor<i32>
      %v2767 = stablehlo.constant dense<4> : tensor<i32>
      %v2768 = stablehlo.multiply %v2766, %v2767 : tensor<i32>
      %v2769 = stablehlo.add %v2759, %v2768 : tensor<i32>
      %v2770 = stablehlo.constant dense<4> : tensor<i32>
      %v2771 = stablehlo.add %v2769, %v2770 : tensor<i32>
      %v2772 = stablehlo.minimum %v2760, %v2771 : tensor<i32>
      %v2773 = stablehlo.broadcast_in_dim %v2769, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2774 = stablehlo.add %v2758, %v2773 : tensor<4xi32>
      %v2775 = stablehlo.broadcast_in_dim %v2772, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2776 = stablehlo.compare LT, %v2774, %v2775 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v2777 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2778 = stablehlo.broadcast_in_dim %v2777, dims = [] : (tensor<f32>) -> tensor<1x4x12xf32>
      %v2779 = stablehlo.broadcast_in_dim %v2776, dims = [1] : (tensor<4xi1>) -> tensor<1x4x12xi1>
      %v2780 = stablehlo.select %v2779, %v2757, %v2778 : (tensor<1x4x12xi1>, tensor<1x4x12xf32>, tensor<1x4x12xf32>) -> tensor<1x4x12xf32>
      %v2781 = stablehlo.custom_call @palmc_cpu_v1(%v2780) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,12,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4x12xf32>) -> (tensor<1xf32>)
      %v2782 = stablehlo.custom_call @palmc_cpu_v1(%v2781) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2786 = "stablehlo.all_reduce"(%v2782) <{channel_handle = #stablehlo.channel_handle<handle = 95, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2783: tensor<f32>, %v2784: tensor<f32>): %v2785 = stablehlo.add %v2783, %v2784 : tensor<f32> stablehlo.return %v2785 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2787, %v2788 = stablehlo.custom_call @palmc_cpu_v1(%v2267) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[960,240,20,1]}},{\"map\":[\"mul\",[0,0]]},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":10,\"strides\":[960,240,20,1]}},{\"map\":[\"mul\",[2,2]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]},\"sums\":false},{\"node\":3,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x4x12x20xf32>) -> (tensor<1x4x12x10xf32>, tensor<1x4x12x10xf32>)
      %v2789 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v2790 = stablehlo.constant dense<0> : tensor<i32>
      %v2791 = stablehlo.constant dense<7> : tensor<i32>
      %v2792 = stablehlo.partition_id : tensor<ui32>
      %v2793 = stablehlo.convert %v2792 : (tensor<ui32>) -> tensor<i32>
      %v2794 = stablehlo.constant dense<1> : tensor<i32>
      %v2795 = stablehlo.divide %v2793, %v2794 : tensor<i32>
      %v2796 = stablehlo.constant dense<2> : tensor<i32>
      %v2797 = stablehlo.remainder %v2795, %v2796 : tensor<i32>
      %v2798 = stablehlo.constant dense<4> : tensor<i32>
      %v2799 = stablehlo.multiply %v2797, %v2798 : tensor<i32>
      %v2800 = stablehlo.add %v2790, %v2799 : tensor<i32>
      %v2801 = stablehlo.constant dense<4> : tensor<i32>
      %v2802 = stablehlo.add %v2800, %v2801 : tensor<i32>
      %v2803 = stablehlo.minimum %v2791, %v2802 : tensor<i32>
      %v2804 = stablehlo.broadcast_in_dim %v2800, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2805 = stablehlo.add %v2789, %v2804 : tensor<4xi32>
      %v2806 = stablehlo.broadcast_in_dim %v2803, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2807 = stablehlo.compare LT, %v2805, %v2806 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v2808 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2809 = stablehlo.broadcast_in_dim %v2808, dims = [] : (tensor<f32>) -> tensor<1x4x12x10xf32>
      %v2810 = stablehlo.broadcast_in_dim %v2807, dims = [1] : (tensor<4xi1>) -> tensor<1x4x12x10xi1>
      %v2811 = stablehlo.select %v2810, %v2787, %v2809 : (tensor<1x4x12x10xi1>, tensor<1x4x12x10xf32>, tensor<1x4x12x10xf32>) -> tensor<1x4x12x10xf32>
      %v2812 = stablehlo.custom_call @palmc_cpu_v1(%v2811) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4x12x10xf32>) -> (tensor<1xf32>)
      %v2813 = stablehlo.custom_call @palmc_cpu_v1(%v2812) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2817 = "stablehlo.all_reduce"(%v2813) <{channel_handle = #stablehlo.channel_handle<handle = 96, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2814: tensor<f32>, %v2815: tensor<f32>): %v2816 = stablehlo.add %v2814, %v2815 : tensor<f32> stablehlo.return %v2816 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2818 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v2819 = stablehlo.constant dense<0> : tensor<i32>
      %v2820 = stablehlo.constant dense<7> : tensor<i32>
      %v2821 = stablehlo.partition_id : tensor<ui32>
      %v2822 = stablehlo.convert %v2821 : (tensor<ui32>) -> tensor<i32>
      %v2823 = stablehlo.constant dense<1> : tensor<i32>
      %v2824 = stablehlo.divide %v2822, %v2823 : tensor<i32>
      %v2825 = stablehlo.constant dense<2> : tensor<i32>
      %v2826 = stablehlo.remainder %v2824, %v2825 : tensor<i32>
      %v2827 = stablehlo.constant dense<4> : tensor<i32>
      %v2828 = stablehlo.multiply %v2826, %v2827 : tensor<i32>
      %v2829 = stablehlo.add %v2819, %v2828 : tensor<i32>
      %v2830 = stablehlo.constant dense<4> : tensor<i32>
      %v2831 = stablehlo.add %v2829, %v2830 : tensor<i32>
      %v2832 = stablehlo.minimum %v2820, %v2831 : tensor<i32>
      %v2833 = stablehlo.broadcast_in_dim %v2829, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2834 = stablehlo.add %v2818, %v2833 : tensor<4xi32>
      %v2835 = stablehlo.broadcast_in_dim %v2832, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2836 = stablehlo.compare LT, %v2834, %v2835 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v2837 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2838 = stablehlo.broadcast_in_dim %v2837, dims = [] : (tensor<f32>) -> tensor<1x4x12x10xf32>
      %v2839 = stablehlo.broadcast_in_dim %v2836, dims = [1] : (tensor<4xi1>) -> tensor<1x4x12x10xi1>
      %v2840 = stablehlo.select %v2839, %v2788, %v2838 : (tensor<1x4x12x10xi1>, tensor<1x4x12x10xf32>, tensor<1x4x12x10xf32>) -> tensor<1x4x12x10xf32>
      %v2841 = stablehlo.custom_call @palmc_cpu_v1(%v2840) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4x12x10xf32>) -> (tensor<1xf32>)
      %v2842 = stablehlo.custom_call @palmc_cpu_v1(%v2841) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2846 = "stablehlo.all_reduce"(%v2842) <{channel_handle = #stablehlo.channel_handle<handle = 97, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2843: tensor<f32>, %v2844: tensor<f32>): %v2845 = stablehlo.add %v2843, %v2844 : tensor<f32> stablehlo.return %v2845 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2847 = stablehlo.custom_call @palmc_cpu_v1(%v2268) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[40,10,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[40,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>]} : (tensor<1x4x10xf32>) -> (tensor<1x4x10xf32>)
      %v2848 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v2849 = stablehlo.constant dense<0> : tensor<i32>
      %v2850 = stablehlo.constant dense<7> : tensor<i32>
      %v2851 = stablehlo.partition_id : tensor<ui32>
      %v2852 = stablehlo.convert %v2851 : (tensor<ui32>) -> tensor<i32>
      %v2853 = stablehlo.constant dense<1> : tensor<i32>
      %v2854 = stablehlo.divide %v2852, %v2853 : tensor<i32>
      %v2855 = stablehlo.constant dense<2> : tensor<i32>
      %v2856 = stablehlo.remainder %v2854, %v2855 : tensor<i32>
      %v2857 = stablehlo.constant dense<4> : tensor<i32>
      %v2858 = stablehlo.multiply %v2856, %v2857 : tensor<i32>
      %v2859 = stablehlo.add %v2849, %v2858 : tensor<i32>
      %v2860 = stablehlo.constant dense<4> : tensor<i32>
      %v2861 = stablehlo.add %v2859, %v2860 : tensor<i32>
      %v2862 = stablehlo.minimum %v2850, %v2861 : tensor<i32>
      %v2863 = stablehlo.broadcast_in_dim %v2859, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2864 = stablehlo.add %v2848, %v2863 : tensor<4xi32>
      %v2865 = stablehlo.broadcast_in_dim %v2862, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2866 = stablehlo.compare LT, %v2864, %v2865 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v2867 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2868 = stablehlo.broadcast_in_dim %v2867, dims = [] : (tensor<f32>) -> tensor<1x4x10xf32>
      %v2869 = stablehlo.broadcast_in_dim %v2866, dims = [1] : (tensor<4xi1>) -> tensor<1x4x10xi1>
      %v2870 = stablehlo.select %v2869, %v2847, %v2868 : (tensor<1x4x10xi1>, tensor<1x4x10xf32>, tensor<1x4x10xf32>) -> tensor<1x4x10xf32>
      %v2871 = stablehlo.custom_call @palmc_cpu_v1(%v2870) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[40,10,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[2, 1, 0]> : tensor<3xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4x10xf32>) -> (tensor<1xf32>)
      %v2872 = stablehlo.custom_call @palmc_cpu_v1(%v2871) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2876 = "stablehlo.all_reduce"(%v2872) <{channel_handle = #stablehlo.channel_handle<handle = 98, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2873: tensor<f32>, %v2874: tensor<f32>): %v2875 = stablehlo.add %v2873, %v2874 : tensor<f32> stablehlo.return %v2875 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2877 = stablehlo.custom_call @palmc_cpu_v1(%v2269) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<1x4x12x10xf32>) -> (tensor<1x4x12x10xf32>)
      %v2878 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v2879 = stablehlo.constant dense<0> : tensor<i32>
      %v2880 = stablehlo.constant dense<7> : tensor<i32>
      %v2881 = stablehlo.partition_id : tensor<ui32>
      %v2882 = stablehlo.convert %v2881 : (tensor<ui32>) -> tensor<i32>
      %v2883 = stablehlo.constant dense<1> : tensor<i32>
      %v2884 = stablehlo.divide %v2882, %v2883 : tensor<i32>
      %v2885 = stablehlo.constant dense<2> : tensor<i32>
      %v2886 = stablehlo.remainder %v2884, %v2885 : tensor<i32>
      %v2887 = stablehlo.constant dense<4> : tensor<i32>
      %v2888 = stablehlo.multiply %v2886, %v2887 : tensor<i32>
      %v2889 = stablehlo.add %v2879, %v2888 : tensor<i32>
      %v2890 = stablehlo.constant dense<4> : tensor<i32>
      %v2891 = stablehlo.add %v2889, %v2890 : tensor<i32>
      %v2892 = stablehlo.minimum %v2880, %v2891 : tensor<i32>
      %v2893 = stablehlo.broadcast_in_dim %v2889, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2894 = stablehlo.add %v2878, %v2893 : tensor<4xi32>
      %v2895 = stablehlo.broadcast_in_dim %v2892, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2896 = stablehlo.compare LT, %v2894, %v2895 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v2897 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2898 = stablehlo.broadcast_in_dim %v2897, dims = [] : (tensor<f32>) -> tensor<1x4x12x10xf32>
      %v2899 = stablehlo.broadcast_in_dim %v2896, dims = [1] : (tensor<4xi1>) -> tensor<1x4x12x10xi1>
      %v2900 = stablehlo.select %v2899, %v2877, %v2898 : (tensor<1x4x12x10xi1>, tensor<1x4x12x10xf32>, tensor<1x4x12x10xf32>) -> tensor<1x4x12x10xf32>
      %v2901 = stablehlo.custom_call @palmc_cpu_v1(%v2900) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0,0,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4x12x10xf32>) -> (tensor<1xf32>)
      %v2902 = stablehlo.custom_call @palmc_cpu_v1(%v2901) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2906 = "stablehlo.all_reduce"(%v2902) <{channel_handle = #stablehlo.channel_handle<handle = 99, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2903: tensor<f32>, %v2904: tensor<f32>): %v2905 = stablehlo.add %v2903, %v2904 : tensor<f32> stablehlo.return %v2905 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2907 = stablehlo.iota dim = 0 : tensor<4xi32>
      %v2908 = stablehlo.constant dense<0> : tensor<i32>
      %v2909 = stablehlo.constant dense<7> : tensor<i32>
      %v2910 = stablehlo.partition_id : tensor<ui32>
      %v2911 = stablehlo.convert %v2910 : (tensor<ui32>) -> tensor<i32>
      %v2912 = stablehlo.constant dense<1> : tensor<i32>
      %v2913 = stablehlo.divide %v2911, %v2912 : tensor<i32>
      %v2914 = stablehlo.constant dense<2> : tensor<i32>
      %v2915 = stablehlo.remainder %v2913, %v2914 : tensor<i32>
      %v2916 = stablehlo.constant dense<4> : tensor<i32>
      %v2917 = stablehlo.multiply %v2915, %v2916 : tensor<i32>
      %v2918 = stablehlo.add %v2908, %v2917 : tensor<i32>
      %v2919 = stablehlo.constant dense<4> : tensor<i32>
      %v2920 = stablehlo.add %v2918, %v2919 : tensor<i32>
      %v2921 = stablehlo.minimum %v2909, %v2920 : tensor<i32>
      %v2922 = stablehlo.broadcast_in_dim %v2918, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2923 = stablehlo.add %v2907, %v2922 : tensor<4xi32>
      %v2924 = stablehlo.broadcast_in_dim %v2921, dims = [] : (tensor<i32>) -> tensor<4xi32>
      %v2925 = stablehlo.compare LT, %v2923, %v2924 : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
      %v2926 = stablehlo.constant dense<0.00000000e0> : tensor<f32>
      %v2927 = stablehlo.broadcast_in_dim %v2926, dims = [] : (tensor<f32>) -> tensor<1x4xf32>
      %v2928 = stablehlo.broadcast_in_dim %v2925, dims = [1] : (tensor<4xi1>) -> tensor<1x4xi1>
      %v2929 = stablehlo.select %v2928, %v2266, %v2927 : (tensor<1x4xi1>, tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
      %v2930 = stablehlo.custom_call @palmc_cpu_v1(%v2929) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[4,1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x4xf32>) -> (tensor<1xf32>)
      %v2931 = stablehlo.custom_call @palmc_cpu_v1(%v2930) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}},{\"constant\":[1088421888,\"f32\"]},{\"map\":[\"div\",[0,1]]}],\"stores\":[{\"node\":2,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1xf32>) -> (tensor<1xf32>)
      %v2935 = "stablehlo.all_reduce"(%v2931) <{channel_handle = #stablehlo.channel_handle<handle = 100, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2932: tensor<f32>, %v2933: tensor<f32>): %v2934 = stablehlo.add %v2932, %v2933 : tensor<f32> stablehlo.return %v2934 : tensor<f32> }) : (tensor<1xf32>) -> tensor<1xf32>
      %v2936 = stablehlo.custom_call @palmc_cpu_v1(%v1132, %v1084, %v1010) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"constant\":[1065353216,\"f32\"]},{\"map\":[\"max\",[1,2]]},{\"map\":[\"div\",[0,3]]},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[4,5]]}],\"stores\":[{\"node\":6,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>)
      %v2940 = "stablehlo.all_reduce"(%v2936) <{channel_handle = #stablehlo.channel_handle<handle = 101, type = 1>, replica_groups = #over_expert, use_global_device_ids}> ({ ^bb0(%v2937: tensor<f32>, %v2938: tensor<f32>): %v2939 = stablehlo.add %v2937, %v2938 : tensor<f32> stablehlo.return %v2939 : tensor<f32> }) : (tensor<f32>) -> tensor<f32>
      %v2941 = stablehlo.custom_call @palmc_cpu_v1(%v2274) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x2xf32>) -> (tensor<1xf32>)
      %v2942 = stablehlo.custom_call @palmc_cpu_v1(%v2278) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x12xf32>) -> (tensor<1xf32>)
      %v2943 = stablehlo.custom_call @palmc_cpu_v1(%v2609) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x2xf32>) -> (tensor<1xf32>)
      %v2944 = stablehlo.custom_call @palmc_cpu_v1(%v2613) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"map\":[\"mul\",[0,0]]}],\"stores\":[{\"node\":1,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<1x12xf32>) -> (tensor<1xf32>)
      %v2945 = stablehlo.custom_call @palmc_cpu_v1(%v2941) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2946 = stablehlo.custom_call @palmc_cpu_v1(%v2942) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2947 = stablehlo.custom_call @palmc_cpu_v1(%v2940, %v1018, %v1049) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"load\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[1,2]]},{\"map\":[\"add\",[0,3]]}],\"stores\":[{\"node\":4,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>)
      %v2948 = stablehlo.custom_call @palmc_cpu_v1(%v2943) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2949 = stablehlo.custom_call @palmc_cpu_v1(%v2944) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[1],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[1]}}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[0]},\"sums\":true}]}]}"}, output_operand_aliases = [], operand_layouts = [dense<[0]> : tensor<1xindex>], result_layouts = [dense<> : tensor<0xindex>]} : (tensor<1xf32>) -> (tensor<f32>)
      %v2950, %v2951, %v2952, %v2953, %v2954, %v2955, %v2956, %v2957, %v2958, %v2959, %v2960, %v2961, %v2962, %v2963, %v2964, %v2965, %v2966, %v2967, %v2968 = stablehlo.custom_call @palmc_cpu_v1(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8, %v9, %v10, %v11, %v12, %v13, %v14, %v15, %v16, %v17, %v2684, %v2692, %v2697, %v2702, %v2708, %v2948, %v2949, %v2714, %v2720, %v2728, %v2733, %v2738, %v2744, %v2945, %v2946, %v2750, %v2756, %v2786, %v2817, %v2846, %v2876, %v2906, %v1084, %v2655, %v2599, %v2600, %v2609, %v2613, %v2603, %v2604, %v2259, %v2260, %v2274, %v2278, %v2263, %v2264, %v2265, %v2935, %v2266, %v2267, %v2268, %v2269) {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[0,1]]},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[2,3]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[4,5]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[6,7]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[8,9]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[10,11]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[12,13]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[14,15]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[16,17]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[18,19]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[20,21]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[22,23]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[24,25]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[26,27]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[28,29]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[30,31]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[32,33]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[34,35]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[36,37]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[38,39]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[40,41]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[]}},{\"map\":[\"add\",[42,43]]},{\"map\":[\"sqrt\",[44]]}],\"stores\":[{\"node\":45,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[]},\"sums\":false}]},{\"lengths\":[34,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":19,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":60,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]},{\"lengths\":[1,6,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":20,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":61,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]},{\"load\":{\"buffer\":20,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]}},{\"load\":{\"buffer\":61,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[58,52]]},{\"map\":[\"mul\",[4,59]]},{\"map\":[\"sub\",[57,60]]},{\"map\":[\"select\",[2,61,57]]},{\"load\":{\"buffer\":20,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]}},{\"load\":{\"buffer\":61,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[64,52]]},{\"map\":[\"mul\",[4,65]]},{\"map\":[\"sub\",[63,66]]},{\"map\":[\"select\",[2,67,63]]},{\"load\":{\"buffer\":21,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]}},{\"load\":{\"buffer\":62,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]}},{\"map\":[\"mul\",[70,52]]},{\"map\":[\"mul\",[4,71]]},{\"map\":[\"sub\",[69,72]]},{\"map\":[\"select\",[2,73,69]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]},\"sums\":false},{\"node\":62,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]},\"sums\":false},{\"node\":68,\"view\":{\"buffer\":2,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]},\"sums\":false},{\"node\":74,\"view\":{\"buffer\":3,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]},\"sums\":false}]},{\"lengths\":[1,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":22,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":63,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":4,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]},\"sums\":false}]},{\"lengths\":[1,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":23,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":64,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":5,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]},{\"lengths\":[1,6,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":24,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":65,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]},{\"load\":{\"buffer\":25,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"load\":{\"buffer\":66,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"map\":[\"mul\",[58,52]]},{\"map\":[\"mul\",[4,59]]},{\"map\":[\"sub\",[57,60]]},{\"map\":[\"select\",[2,61,57]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":6,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]},\"sums\":false},{\"node\":62,\"view\":{\"buffer\":7,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]},\"sums\":false}]},{\"lengths\":[1,6,2,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":26,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":67,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]},{\"load\":{\"buffer\":26,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]}},{\"load\":{\"buffer\":67,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[58,52]]},{\"map\":[\"mul\",[4,59]]},{\"map\":[\"sub\",[57,60]]},{\"map\":[\"select\",[2,61,57]]},{\"load\":{\"buffer\":26,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]}},{\"load\":{\"buffer\":67,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]}},{\"map\":[\"mul\",[64,52]]},{\"map\":[\"mul\",[4,65]]},{\"map\":[\"sub\",[63,66]]},{\"map\":[\"select\",[2,67,63]]},{\"load\":{\"buffer\":27,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]}},{\"load\":{\"buffer\":68,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]}},{\"map\":[\"mul\",[70,52]]},{\"map\":[\"mul\",[4,71]]},{\"map\":[\"sub\",[69,72]]},{\"map\":[\"select\",[2,73,69]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":0,\"strides\":[144,24,4,1]},\"sums\":false},{\"node\":62,\"view\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":8,\"strides\":[144,24,4,1]},\"sums\":false},{\"node\":68,\"view\":{\"buffer\":8,\"dtype\":\"f32\",\"start\":16,\"strides\":[144,24,4,1]},\"sums\":false},{\"node\":74,\"view\":{\"buffer\":9,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,8,4,1]},\"sums\":false}]},{\"lengths\":[1,2],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":28,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":69,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":10,\"dtype\":\"f32\",\"start\":0,\"strides\":[2,1]},\"sums\":false}]},{\"lengths\":[1,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":29,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":70,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":11,\"dtype\":\"f32\",\"start\":0,\"strides\":[12,1]},\"sums\":false}]},{\"lengths\":[1,6,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":30,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":71,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]},{\"load\":{\"buffer\":31,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"load\":{\"buffer\":72,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]}},{\"map\":[\"mul\",[58,52]]},{\"map\":[\"mul\",[4,59]]},{\"map\":[\"sub\",[57,60]]},{\"map\":[\"select\",[2,61,57]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":12,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]},\"sums\":false},{\"node\":62,\"view\":{\"buffer\":13,\"dtype\":\"f32\",\"start\":0,\"strides\":[60,10,1]},\"sums\":false}]},{\"lengths\":[1,4,12],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":32,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,12,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":73,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,12,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":14,\"dtype\":\"f32\",\"start\":0,\"strides\":[48,12,1]},\"sums\":false}]},{\"lengths\":[1,4],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":33,\"dtype\":\"f32\",\"start\":0,\"strides\":[4,1]}},{\"constant\":[1008981770,\"f32\"]},{\"load\":{\"buffer\":74,\"dtype\":\"f32\",\"start\":0,\"strides\":[1,0]}},{\"load\":{\"buffer\":75,\"dtype\":\"f32\",\"start\":0,\"strides\":[4,1]}},{\"map\":[\"sub\",[5,6]]},{\"map\":[\"sign\",[7]]},{\"map\":[\"mul\",[4,8]]},{\"map\":[\"add\",[3,9]]},{\"map\":[\"select\",[2,10,3]]}],\"stores\":[{\"node\":11,\"view\":{\"buffer\":15,\"dtype\":\"f32\",\"start\":0,\"strides\":[4,1]},\"sums\":false}]},{\"lengths\":[1,4,12,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":34,\"dtype\":\"f32\",\"start\":0,\"strides\":[960,240,20,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":76,\"dtype\":\"f32\",\"start\":0,\"strides\":[960,240,20,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]},{\"load\":{\"buffer\":34,\"dtype\":\"f32\",\"start\":10,\"strides\":[960,240,20,1]}},{\"load\":{\"buffer\":76,\"dtype\":\"f32\",\"start\":10,\"strides\":[960,240,20,1]}},{\"map\":[\"mul\",[58,52]]},{\"map\":[\"mul\",[4,59]]},{\"map\":[\"sub\",[57,60]]},{\"map\":[\"select\",[2,61,57]]},{\"load\":{\"buffer\":36,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]}},{\"load\":{\"buffer\":78,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]}},{\"map\":[\"mul\",[64,52]]},{\"map\":[\"mul\",[4,65]]},{\"map\":[\"sub\",[63,66]]},{\"map\":[\"select\",[2,67,63]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":16,\"dtype\":\"f32\",\"start\":0,\"strides\":[960,240,20,1]},\"sums\":false},{\"node\":62,\"view\":{\"buffer\":16,\"dtype\":\"f32\",\"start\":10,\"strides\":[960,240,20,1]},\"sums\":false},{\"node\":68,\"view\":{\"buffer\":18,\"dtype\":\"f32\",\"start\":0,\"strides\":[480,120,10,1]},\"sums\":false}]},{\"lengths\":[1,4,10],\"row_axes\":0,\"nodes\":[{\"load\":{\"buffer\":59,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"constant\":[0,\"f32\"]},{\"map\":[{\"compare\":\"gt\"},[0,1]]},{\"load\":{\"buffer\":35,\"dtype\":\"f32\",\"start\":0,\"strides\":[40,10,1]}},{\"constant\":[1036831949,\"f32\"]},{\"load\":{\"buffer\":77,\"dtype\":\"f32\",\"start\":0,\"strides\":[40,10,1]}},{\"constant\":[1065353216,\"f32\"]},{\"load\":{\"buffer\":37,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"load\":{\"buffer\":38,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[7,8]]},{\"load\":{\"buffer\":39,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[9,10]]},{\"load\":{\"buffer\":40,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[11,12]]},{\"load\":{\"buffer\":41,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[13,14]]},{\"load\":{\"buffer\":42,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[15,16]]},{\"load\":{\"buffer\":43,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[17,18]]},{\"load\":{\"buffer\":44,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[19,20]]},{\"load\":{\"buffer\":45,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[21,22]]},{\"load\":{\"buffer\":46,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[23,24]]},{\"load\":{\"buffer\":47,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[25,26]]},{\"load\":{\"buffer\":48,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[27,28]]},{\"load\":{\"buffer\":49,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[29,30]]},{\"load\":{\"buffer\":50,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[31,32]]},{\"load\":{\"buffer\":51,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[33,34]]},{\"load\":{\"buffer\":52,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[35,36]]},{\"load\":{\"buffer\":53,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[37,38]]},{\"load\":{\"buffer\":54,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[39,40]]},{\"load\":{\"buffer\":55,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[41,42]]},{\"load\":{\"buffer\":56,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[43,44]]},{\"load\":{\"buffer\":57,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[45,46]]},{\"load\":{\"buffer\":58,\"dtype\":\"f32\",\"start\":0,\"strides\":[0,0,0]}},{\"map\":[\"add\",[47,48]]},{\"map\":[\"sqrt\",[49]]},{\"map\":[\"div\",[6,50]]},{\"map\":[\"min\",[6,51]]},{\"map\":[\"mul\",[5,52]]},{\"map\":[\"mul\",[4,53]]},{\"map\":[\"sub\",[3,54]]},{\"map\":[\"select\",[2,55,3]]}],\"stores\":[{\"node\":56,\"view\":{\"buffer\":17,\"dtype\":\"f32\",\"start\":0,\"strides\":[40,10,1]},\"sums\":false}]}]}"}, output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 0, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [2], operand_index = 1, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [3], operand_index = 2, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [4], operand_index = 3, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [5], operand_index = 4, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [6], operand_index = 5, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [7], operand_index = 6, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [8], operand_index = 7, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [9], operand_index = 8, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [10], operand_index = 9, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [11], operand_index = 10, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [12], operand_index = 11, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [13], operand_index = 12, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [14], operand_index = 13, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [15], operand_index = 14, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [16], operand_index = 15, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [17], operand_index = 16, operand_tuple_indices = []>, #stablehlo.output_operand_alias<output_tuple_indices = [18], operand_index = 17, operand_tuple_indices = []>], operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[0]> : tensor<1xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = [dense<> : tensor<0xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[1, 0]> : tensor<2xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[2, 1, 0]> : tensor<3xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>]} : (tensor<34x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x4x12xf32>, tensor<1x4xf32>, tensor<1x4x12x20xf32>, tensor<1x4x10xf32>, tensor<1x4x12x10xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<34x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x4x12xf32>, tensor<1xf32>, tensor<1x4xf32>, tensor<1x4x12x20xf32>, tensor<1x4x10xf32>, tensor<1x4x12x10xf32>) -> (tensor<f32>, tensor<34x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x4x12xf32>, tensor<1x4xf32>, tensor<1x4x12x20xf32>, tensor<1x4x10xf32>, tensor<1x4x12x10xf32>)
      sdy.return %v2951, %v2952, %v2953, %v2954, %v2955, %v2956, %v2957, %v2958, %v2959, %v2960, %v2961, %v2962, %v2963, %v2964, %v2965, %v2966, %v2967, %v2968, %v2947, %v2950, %v1018, %v1049, %v1204 : tensor<34x12xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x6x24xf32>, tensor<1x6x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x6x10xf32>, tensor<1x6x10xf32>, tensor<1x4x12xf32>, tensor<1x4xf32>, tensor<1x4x12x20xf32>, tensor<1x4x10xf32>, tensor<1x4x12x10xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<1xf32>
    } : (tensor<68x12xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x8x12xf32>, tensor<1x8xf32>, tensor<1x8x12x20xf32>, tensor<1x8x10xf32>, tensor<1x8x12x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<6x11xi32>, tensor<6x11xi32>, tensor<6x11xf32>, tensor<6x11xi32>, tensor<6x11xi32>, tensor<6x11xi32>) -> (tensor<68x12xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x8x12xf32>, tensor<1x8xf32>, tensor<1x8x12x20xf32>, tensor<1x8x10xf32>, tensor<1x8x12x10xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<1xf32>)
    return %out0, %out1, %out2, %out3, %out4, %out5, %out6, %out7, %out8, %out9, %out10, %out11, %out12, %out13, %out14, %out15, %out16, %out17, %out18, %out19, %out20, %out21, %out22 : tensor<68x12xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x12x24xf32>, tensor<1x12x2x4xf32>, tensor<1x2xf32>, tensor<1x12xf32>, tensor<1x12x10xf32>, tensor<1x12x10xf32>, tensor<1x8x12xf32>, tensor<1x8xf32>, tensor<1x8x12x20xf32>, tensor<1x8x10xf32>, tensor<1x8x12x10xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<1xf32>
  }
}
